"""Runs a script under `python -S` as plain `python` would.

Setting up the installed packages can take ten times as long as a small program does, and a check
starts hundreds. So that is put off until the script imports something that is not found.
"""

import site
import sys


class InstalledPackages:
    """The last place where an import looks."""

    def find_spec(self, name, path, target=None):
        sys.meta_path.remove(self)
        site.main()
        specs = (finder.find_spec(name, path, target) for finder in sys.meta_path)
        return next(filter(None, specs), None)


def show_without_this_file(kind, error, trace):
    sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)


site.setquit()
sys.meta_path.append(InstalledPackages())
sys.excepthook = show_without_this_file
del sys.argv[0]
starter = sys.modules["__main__"]
script = sys.modules["__main__"] = type(sys)("__main__")
script.__file__ = sys.argv[0]
with open(script.__file__, "rb") as source:
    text = source.read()
exec(compile(text, script.__file__, "exec"), vars(script))
