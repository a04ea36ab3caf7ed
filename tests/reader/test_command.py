"""Reading as a user of the command meets it: messages, terminals, pipes and limits."""

import csv
import os
import pty
import resource
import select
import subprocess
import unittest

from command import ENVIRONMENT, GRIDLAB, SHARED, CommandTest

BOARD = "4 1\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
ANSWER = "6\n"
MEGABYTE = 1 << 20
PATIENCE = 60


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (256 * MEGABYTE, 256 * MEGABYTE))


class Messages(CommandTest):
    def test_a_refusal_shows_the_file_the_place_the_cause_and_the_line(self):
        self.write("board.txt", "2 3\n0 1 2\n2 0\n")
        done = self.gridlab("solve", "lab", "board.txt", code=2)
        self.assertEqual(done.stdout, "")
        self.assertEqual(
            done.stderr,
            "board.txt:3:4: row 2 is too short: it has 2 numbers, but needs 3\n    2 0\n       ^\n",
        )

    def test_a_cp949_line_is_shown_in_utf8(self):
        text = "반례: 4 0\n".encode("cp949")
        done = self.gridlab("solve", "lab3", "--lang", "ko", stdin=text, code=2)
        self.assertIn("<stdin>:1:7: M의 값이 0입니다", done.stderr)
        self.assertRegex(done.stderr, "\n    (반례|\ufffd\ufffd): 4 0\n")

    def test_a_board_of_another_problem_names_it(self):
        self.assertIn("17142", self.gridlab("solve", "14502", stdin=BOARD, code=2).stderr)

    def test_a_written_answer_is_compared_with_ours(self):
        done = self.gridlab("solve", "lab3", stdin=BOARD + "답: 5\n")
        self.assertEqual(done.stdout, ANSWER)
        self.assertIn("differs", done.stderr)
        self.assertNotIn("differs", self.gridlab("solve", "lab3", stdin=BOARD + "6").stderr)

    def test_a_board_outside_the_judges_limits_gets_one_line_of_warning(self):
        done = self.gridlab("solve", "tetromino", stdin="2 2\n1 2\n3 -4\n")
        self.assertEqual((done.stdout, done.stderr.count("\n")), ("2\n", 1))

    def test_answers_before_a_bad_board_stand(self):
        done = self.gridlab("solve", "lab3", "--batch", stdin=BOARD * 2 + "4 1\n0\n", code=2)
        self.assertEqual(done.stdout, ANSWER * 2)
        self.assertIn("board 3", done.stderr)

    def test_an_empty_file_a_binary_file_and_a_folder_are_named(self):
        for path, cause in (
            (self.write("a", ""), "empty"),
            (self.write("b", b"\x89PNG\r\n\x1a\n\0\0\0\r"), "binary"),
            (".", "folder|directory"),
        ):
            done = self.gridlab("solve", "lab", path, code=2)
            self.assertEqual(done.stdout, "")
            self.assertRegex(done.stderr, cause)

    @unittest.skipUnless((SHARED / "pasted").is_dir(), "needs the shared examples")
    def test_pasted_examples_have_their_outcomes(self):
        table = (SHARED / "pasted" / "expected.tsv").read_text().splitlines()
        for row in csv.DictReader(table, delimiter="\t"):
            with self.subTest(row["file"]):
                path = SHARED / "pasted" / row["file"]
                refused, _, value = row["outcome"].rpartition(" ")
                done = self.gridlab("solve", row["problem"], path, code=2 if refused else 0)
                self.assertEqual(done.stdout, "" if refused else value + "\n")
                if refused:
                    self.assertIn(f"{path}:{value}:", done.stderr)


class Streams(CommandTest):
    def start(self, *arguments, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [GRIDLAB, "solve", *map(str, arguments)],
            env=ENVIRONMENT,
            bufsize=0,
            **{**pipes, **options},
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def next_line(self, stream):
        self.assertTrue(select.select([stream], [], [], PATIENCE)[0], "nothing came")
        return stream.readline().decode()

    def require_a_build_that_fits_the_cap(self):
        started = subprocess.run(
            [GRIDLAB, "--version"], preexec_fn=cap_memory, capture_output=True, check=False
        )
        if b"Sanitizer" in started.stderr:
            self.skipTest("sanitizers reserve more memory than the cap")

    def test_a_terminal_is_prompted_and_answered_without_an_end_of_file(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        process = self.start("lab3", stdin=terminal)
        self.assertIn("17142", self.next_line(process.stderr))
        os.write(keyboard, BOARD.encode())
        self.assertEqual(self.next_line(process.stdout), ANSWER)
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_a_batch_answers_each_board_before_the_next_is_sent(self):
        process = self.start("lab3", "--batch")
        for _ in range(3):
            process.stdin.write(BOARD.encode())
            self.assertEqual(self.next_line(process.stdout), ANSWER)

    def test_a_claim_past_the_limits_is_refused_without_waiting_for_more(self):
        process = self.start("tetromino")
        process.stdin.write(b"2000000000 2000000000\n")
        self.assertEqual(process.wait(PATIENCE), 2)

    def test_endless_input_is_refused_under_the_memory_cap(self):
        self.require_a_build_that_fits_the_cap()
        for start, refrain in (
            (b"", b"7"),
            (b"", b"["),
            (b"", b"\0"),
            (b"", b"title\n"),
            (b"4096 4096\n", b"1 "),
        ):
            with self.subTest(refrain):
                process = self.start("tetromino", preexec_fn=cap_memory)
                with self.assertRaises(BrokenPipeError):
                    process.stdin.write(start)
                    for _ in range(256):
                        process.stdin.write(refrain * (MEGABYTE // len(refrain)))
                self.assertEqual(process.wait(PATIENCE), 2)
                self.assertEqual(process.stdout.read(), b"")

    def test_the_largest_board_is_solved_under_the_memory_cap(self):
        self.require_a_build_that_fits_the_cap()
        path = self.write("large.txt", b"4096 4096\n" + (b"1000 " * 4096 + b"\r\n") * 4096)
        process = self.start("tetromino", path, "--threads", 1, preexec_fn=cap_memory)
        self.assertEqual(process.communicate(timeout=PATIENCE)[0], b"4000\n")

    def test_a_closed_pipe_ends_quietly(self):
        path = self.write("many.txt", BOARD * 100_000)
        process = self.start("lab3", "--batch", path)
        self.assertEqual(self.next_line(process.stdout), ANSWER)
        process.stdout.close()
        self.assertEqual(process.stderr.read(), b"")

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk_gives_exit_4(self):
        with open("/dev/full", "wb") as full:
            process = self.start("lab3", self.write("board.txt", BOARD), stdout=full)
        self.assertEqual(process.wait(PATIENCE), 4)
        self.assertNotEqual(process.stderr.read(), b"")


if __name__ == "__main__":
    unittest.main()
