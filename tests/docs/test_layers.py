"""The layers of docs/architecture.md."""

import re
import unittest

from command import ROOT, CommandTest

PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
LAYERS = re.findall(r"^\| `(?:src/(?=\w+`)|(?=problems/))(\w+)", PAGE, re.MULTILINE)
LIBRARY = LAYERS[LAYERS.index("api") :]
SOURCES = [
    (path, path.relative_to(ROOT).parts[top == "src"], path.read_text(encoding="utf-8"))
    for top in ("src", "problems")
    for path in (ROOT / top).rglob("*.[ch]")
    if not re.search(r"^problems/[^/]+/(tests/|solution\.c)", path.relative_to(ROOT).as_posix())
    and "assets" not in path.relative_to(ROOT).parts
]


def without_comments(source):
    return re.sub(r"/\*.*?\*/", "", source, flags=re.DOTALL)


class Layers(CommandTest):
    def test_includes_go_down_the_table(self):
        for path, layer, source in SOURCES:
            for folder in re.findall(r'^#include "(?!gridlab/)([\w-]+)/', source, re.MULTILINE):
                used = folder if folder in LAYERS else "problems"
                self.assertGreaterEqual(LAYERS.index(used), LAYERS.index(layer), path)
                self.assertTrue(used != "problems" or layer == "problems", path)

    def test_the_library_never_prints_exits_or_forks(self):
        forbidden = r"\b(f?printf|f?puts|perror|_?exit|abort|fork|system|getenv)\("
        for path, layer, source in SOURCES:
            if layer in LIBRARY:
                code = without_comments(source).replace("format(printf", "")
                self.assertNotRegex(code, forbidden, path)

    def test_only_help_names_a_problem(self):
        names = "|".join(f'{p["problem"]}|"{p["name"]}"' for p in self.json_lines("list"))
        for path, layer, source in SOURCES:
            if layer != "problems" and not path.name.endswith(("messages.h", "commands.c")):
                self.assertIsNone(re.search(names, without_comments(source)), path)


if __name__ == "__main__":
    unittest.main()
