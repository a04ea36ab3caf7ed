"""The programs that `check` is measured on: right ones, and wrong ones made by patching them.

All are model-written in the manner of learners' submissions.
"""

from dataclasses import dataclass, replace
from pathlib import Path

HERE = Path(__file__).resolve().parent
LANGUAGES = {".c": "C", ".cpp": "C++", ".py": "Python", ".java": "Java"}


@dataclass(frozen=True)
class Program:
    kind: str  # "right", "listed" or "unlisted"
    base: str  # its right program, under programs/
    name: str  # for a listed mistake, its id
    source: str

    @property
    def problem(self) -> str:
        return self.base.split("/")[0]

    @property
    def language(self) -> str:
        return LANGUAGES[Path(self.base).suffix]

    def save(self, folder: Path) -> Path:
        path = folder / Path(self.base).name
        path.write_text(self.source)
        return path


def original(kind: str, base: str, name: str) -> Program:
    return Program(kind, base, name, (HERE / "programs" / base).read_text())


def patched(kind: str) -> list[Program]:
    programs: list[Program] = []
    old = ""
    for line in (HERE / f"{kind}.patches").read_text().splitlines():
        mark, text = line[:1], line[2:]
        if mark == "=":
            programs.append(original(kind, *text.split()))
        elif mark == "-":
            old = text
        elif mark == "+":
            program = programs[-1]
            if program.source.count(old) != 1:
                raise ValueError(f"{program.name}: {old!r} must stand once in {program.base}")
            programs[-1] = replace(program, source=program.source.replace(old, text))
    return programs


def programs() -> list[Program]:
    paths = sorted((HERE / "programs").glob("*/*"))
    right = [original("right", f"{path.parent.name}/{path.name}", "") for path in paths]
    return right + patched("listed") + patched("unlisted")
