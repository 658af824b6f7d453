import doctest
import re
from pathlib import Path

import hanbeon

MANUAL = Path(__file__).parents[3] / "docs" / "python.md"


def test_the_examples_run_in_order_and_print_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(
        r"^```(python|pycon)\n(.*?)^```", MANUAL.read_text("utf-8"), re.MULTILINE | re.DOTALL
    )
    assert len(blocks) > 5
    names = {}
    for kind, code in blocks:
        if kind == "python":
            exec(code, names)  # noqa: S102
        else:
            test = doctest.DocTestParser().get_doctest(code, names, "block", str(MANUAL), 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs


def test_the_docstring_example():
    assert doctest.testmod(hanbeon) == (0, 3)
