import json
import os
import subprocess

import pytest

import hanbeon


@pytest.fixture(scope="session")
def puzzle():
    return hanbeon.generate("hard", 4711)


@pytest.fixture(scope="session")
def killer():
    return hanbeon.generate("easy", 1, variant="killer")


@pytest.fixture(scope="session")
def command_line():
    """Gives what the command line prints, or with --json its objects."""
    binary = os.environ.get("HANBEON") or pytest.skip("HANBEON does not name the command line")

    def run(arguments, text=""):
        words = [binary, "--lang", "en"] if "--lang" not in arguments else [binary]
        words[1:1] = arguments.split()
        printed = subprocess.run(
            words, input=text, capture_output=True, encoding="utf-8", check=False
        ).stdout
        assert printed
        return list(map(json.loads, printed.splitlines())) if "--json" in arguments else printed

    return run
