"""Each problem's solution.c, as `show --solution` prints it, and the published cases."""

import subprocess
import unittest

from command import SHARED, CommandTest

STRICT = ["-O2", "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"]


class Solutions(CommandTest):
    def test_solution_compiles_cleanly_and_agrees_with_solve(self):
        for problem in self.json_lines("list"):
            name = problem["name"]
            source = self.write(f"{name}.c", self.gridlab("show", name, "--solution").stdout)
            program = self.folder / name
            subprocess.run(["cc", *STRICT, source, "-o", program], check=True)
            (traps,) = self.json_lines("show", name, "--approach")
            boards = [trap["input"] for trap in traps["mistakes"]]
            boards += [board["input"] for board in self.json_lines("gen", name, "--count", 30)]
            answers = self.gridlab("solve", name, "--batch", stdin="".join(boards)).stdout.split()
            self.assertEqual(len(answers), len(boards))
            for board, answer in zip(boards, answers):
                done = subprocess.run(
                    [program], input=board, capture_output=True, text=True, check=True
                )
                self.assertEqual(done.stdout, answer + "\n", f"{name}\n{board[:500]}")

    @unittest.skipUnless((SHARED / "cases").is_dir(), "the published cases are not here")
    def test_published_cases_get_their_answers(self):
        cases = sorted((SHARED / "cases").glob("*/*.in"))
        self.assertTrue(cases)
        for case in cases:
            number = case.name.split("-")[0]
            outside = "outside" in case.name
            with self.subTest(case.name):
                for options in ([], ["--method", "plain"], ["--vector", "none"]):
                    done = self.gridlab("solve", number, case, *options)
                    self.assertEqual(
                        done.stdout.split(), case.with_suffix(".ans").read_text().split()
                    )
                    self.assertEqual("warning" in done.stderr, outside)
                self.gridlab("validate", number, case, code=int(outside))


if __name__ == "__main__":
    unittest.main()
