import io
import json

import numpy as np
import pytest
from samples import EMPTY, INKALA

import hanbeon
from hanbeon import Puzzle, batch

DAMAGED = f"{INKALA}\n{INKALA[:80]}\n{EMPTY}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_paths_files_and_bytes(tmp_path, encoding):
    path = tmp_path / "퍼즐.csv"
    path.write_text(f"번호;퍼즐\n1;{INKALA}\n2;{EMPTY}\n", encoding, newline="\r\n")
    expected = [Puzzle(INKALA), Puzzle(EMPTY)]
    assert hanbeon.read(path) == hanbeon.read(str(path), column=2) == expected
    assert hanbeon.parse(path.read_bytes()) == expected
    with path.open(encoding=encoding) as text, path.open("rb") as binary:
        assert hanbeon.read(text) == hanbeon.read(binary) == expected
    assert batch.lines(batch.read(path)) == [INKALA, EMPTY]


def test_a_file_of_many_blocks():
    digits = batch.read(io.StringIO(f"{INKALA}\n" * 15_000))
    assert digits.shape == (15_000, 81)
    assert (digits == np.ravel(Puzzle(INKALA))).all()


@pytest.mark.parametrize("read", [hanbeon.read, batch.read])
def test_a_malformed_puzzle_is_raised_or_warned_of(tmp_path, read):
    path = tmp_path / "damaged.txt"
    path.write_text(DAMAGED)
    with pytest.raises(hanbeon.ReadError) as caught:
        read(path)
    assert str(caught.value) == f"{path}, line 2: 80 cells, expected 81"
    assert (caught.value.source, caught.value.line) == (str(path), 2)
    with pytest.warns(hanbeon.ReadWarning, match="line 2: 80 cells.*skipped") as warned:
        assert len(read(path, errors="warn")) == 2
    assert warned[0].filename == __file__


def test_a_solution_that_disagrees_is_warned_of():
    grid = [[{} for _ in range(4)] for _ in range(4)]
    grid[0][0] = {"value": 1, "given": True}
    text = json.dumps({"size": 4, "grid": grid, "solution": [2] * 16})
    with pytest.warns(hanbeon.ReadWarning, match="disagrees with its embedded solution") as warned:
        Puzzle(text)
    assert warned[0].filename == __file__


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no puzzle found"),
        (bytes(1000), "not text"),
        (f"{INKALA}\n\udc80", "line 2: .* half of a character"),
        (f"{INKALA}\n{EMPTY}", "2 puzzles, expected one"),
        ("12".ljust(36, "."), 'rules="6x6"'),
        (__file__, "hanbeon.read takes files"),
    ],
)
def test_what_is_not_one_puzzle(text, message):
    with pytest.raises(hanbeon.ReadError, match=message):
        Puzzle(text)


def test_the_errors_of_a_file_pass_through():
    class Failing:
        def read(self, size):
            raise ConnectionResetError("gone")

    with pytest.raises(ConnectionResetError, match="gone"):
        hanbeon.read(Failing())
    with pytest.raises(FileNotFoundError, match=r"hanbeon\.parse takes text"):
        hanbeon.read(INKALA)


def test_an_array_drops_no_rule_and_no_elimination(killer, puzzle):
    six = hanbeon.generate("easy", 1, variant="6x6")
    for each in [killer, six, Puzzle(EMPTY).eliminate(1, 1, 1)]:
        with pytest.raises(hanbeon.ReadError, match="line 2: an array holds only digits"):
            batch.read(io.StringIO(hanbeon.convert([puzzle, each], "json")))
    assert batch.lines(batch.read(io.StringIO(six.to_json()), rules="6x6")) == [str(six)]
