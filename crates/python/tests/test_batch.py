import numpy as np
import pandas as pd
import pytest
from samples import CLASH, EMPTY, UNSOLVABLE

import hanbeon
from hanbeon import Puzzle, batch

FLAWS = ["invalid", "none", "multiple"]


@pytest.fixture(scope="module")
def made():
    return batch.generate("easy", range(1, 6))


@pytest.fixture(scope="module")
def mixed(puzzle):
    return np.array([puzzle, *map(Puzzle, [CLASH, UNSOLVABLE, EMPTY])])


def read_only(array):
    return np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape)


def unaligned(array):
    return np.frombuffer(b"." + array.astype(np.int64).tobytes(), np.int64, offset=1).reshape(
        -1, 81
    )


@pytest.mark.parametrize(
    "change",
    [
        *(lambda it, dtype=dtype: it.astype(dtype) for dtype in ["i1", "u2", ">i4", "i8", "u8"]),
        lambda it: it.reshape(-1, 9, 9),
        lambda it: it.reshape(-1, 9, 9).transpose(0, 2, 1),
        lambda it: it[::-2],
        lambda it: it[:0],
        lambda it: it.tolist(),
        lambda it: np.broadcast_to(it[0], (3, 81)),
        np.asfortranarray,
        pd.DataFrame,
        read_only,
        unaligned,
    ],
)
def test_any_layout_and_integer_type(made, change):
    solved = batch.solve(change(made.grids))
    assert solved.grids.dtype == np.uint8
    assert np.array_equal(solved.grids, change(made.solutions))
    assert solved.ok.all()


@pytest.mark.parametrize(
    ("dtype", "value"),
    [
        ("u1", 10),
        ("i1", -1),
        ("i8", 257),
        ("i8", 10),
        ("i8", -256),
        (">i2", 256),
        ("u8", 2**64 - 1),
    ],
)
def test_a_value_out_of_range_is_refused_with_its_place(made, dtype, value):
    grids = made.grids.astype(dtype)
    grids[3, 11] = value
    with pytest.raises(hanbeon.InvalidError, match=rf"puzzles\[3, 11\] \(r2c3\) is {value}, exp"):
        batch.solve(grids)


@pytest.mark.parametrize(
    ("puzzles", "error", "message"),
    [
        (np.zeros((2, 81)), TypeError, "not float64"),
        (np.zeros((2, 81), bool), TypeError, "not bool"),
        (np.zeros((9, 9), int), hanbeon.InvalidError, "put one puzzle in a list"),
        (np.zeros((2, 36), int), hanbeon.InvalidError, "need `rules`"),
        ([[0] * 81, [0] * 80], hanbeon.InvalidError, "no array"),
        ([EMPTY, EMPTY[1:]], hanbeon.ReadError, r"puzzles\[1\]: 80 cells"),
        ([EMPTY, "\ud800".ljust(81, ".")], hanbeon.ReadError, r"puzzles\[1\]"),
        ([EMPTY, float("nan")], TypeError, r"puzzles\[1\]"),
        ([EMPTY, "." * 256], hanbeon.InvalidError, r"puzzles\[1\] has 16 rows"),
        (EMPTY, TypeError, "must be many"),
        (None, TypeError, "must hold integers"),
    ],
)
def test_what_is_no_batch(puzzles, error, message):
    with pytest.raises(error, match=message):
        batch.solve(puzzles)


@pytest.mark.parametrize(
    "form", [np.asarray, np.int64, lambda it: list(map(Puzzle, it)), batch.lines]
)
def test_each_row_has_its_answer_or_its_status(puzzle, mixed, form):
    puzzles = form(mixed)
    solved, graded, rated = batch.solve(puzzles), batch.grade(puzzles), batch.rate(puzzles)
    traced = batch.trace(puzzles)
    for result in [solved, graded, rated, traced, batch.judge(puzzles, [(1, 1, 1)] * 4)]:
        assert result.status.tolist() == ["ok", *FLAWS]
        assert result.ok.tolist() == [True, False, False, False]
        assert f"(status={result.status!r}, " in repr(result)
    assert f"grids={solved.grids!r}" in repr(solved)
    assert "status=" in repr(batch.count(puzzles, limit=1))
    assert batch.lines(solved.grids) == [str(puzzle.solve()), EMPTY, EMPTY, EMPTY]
    assert batch.solve(puzzles, first=True).status.tolist() == ["ok", "invalid", "none", "ok"]
    assert graded.levels.tolist() == ["hard", "", "", ""]
    assert tuple(np.array(hanbeon.TECHNIQUES)[graded.techniques[0]]) == puzzle.grade().techniques
    assert np.array_equal(rated.ratings, [puzzle.rate(), *[np.nan] * 3], equal_nan=True)
    assert traced.index.tolist() == [0] * len(puzzle.trace())
    for limit in [1, 2, 300]:
        assert batch.count(puzzles, limit=limit).counts.tolist() == [1, -1, 0, limit]
    assert batch.lines(batch.canonical(puzzles)) == [str(Puzzle(it).canonical()) for it in mixed]


def test_nothing_gives_nothing():
    for call in [batch.solve, batch.count, batch.grade, batch.rate, batch.trace]:
        assert call([]).status.shape == (0,)
    assert batch.judge([], []).verdicts.shape == (0,)
    assert batch.canonical([]).shape == batch.generate("easy", []).grids.shape == (0, 81)


@pytest.mark.parametrize("threads", [1, 3, 10**6])
def test_threads_change_nothing(made, threads):
    grids, solutions = (np.tile(each, (420, 1)) for each in (made.solutions, made.solutions))
    grids[:, :9] = 0
    grids[2077, :2], solutions[2077] = 5, 0
    solved = batch.solve(grids, threads=threads)
    assert np.array_equal(solved.grids, solutions)
    assert solved.status[2077] == "invalid"


@pytest.mark.parametrize("variant", ["4x4", "x", "killer"])
def test_variants_keep_their_rules(variant):
    made = batch.generate("easy", [1, 2], variant=variant)
    puzzles = [hanbeon.generate("easy", number, variant=variant) for number in [1, 2]]
    assert np.array_equal(batch.solve(made.grids, rules=made.rules).grids, made.solutions)
    for whole in [puzzles, iter(puzzles), pd.Series(puzzles)]:
        assert np.array_equal(batch.solve(whole).grids, made.solutions)
    assert batch.grade(made.grids[:1], rules=puzzles[0]).levels.tolist() == ["easy"]
    with pytest.raises(hanbeon.UnsupportedError):
        batch.rate(puzzles)
    with pytest.raises(hanbeon.InvalidError, match="a Puzzle has its own"):
        batch.solve(puzzles, rules="windoku")


@pytest.mark.parametrize("keep", [[False, True], [False, False]])
def test_own_rules_are_filtered_with_their_grids(keep):
    made = batch.generate("easy", [1, 2], variant="killer")
    assert (made.rules.shape, made.rules.dtype) == ((2,), object)
    solved = batch.solve(made.grids[keep], rules=made.rules[keep])
    assert np.array_equal(solved.grids, made.solutions[keep])
    assert np.array_equal(batch.solve(made.rules[keep]).grids, solved.grids)


def test_a_level_may_be_left_out_but_not_the_numbers():
    made = batch.generate(needs="naked-pair", numbers=[1])
    assert batch.lines(made.grids) == [str(hanbeon.generate(needs="naked-pair", number=1))]
    with pytest.raises(TypeError, match="numbers is missing"):
        batch.generate("easy")
    with pytest.raises(hanbeon.InvalidError, match="choose a level"):
        batch.generate(numbers=[1])


def test_a_canonical_form_is_refused_for_the_first_row_that_has_none(puzzle, killer):
    with pytest.raises(hanbeon.UnsupportedError, match=r"puzzles\[1\]: no canonical form"):
        batch.canonical([puzzle, killer, killer])


def test_a_count_of_puzzles_does_not_pass_for_their_numbers():
    with pytest.raises(TypeError, match=r"range\(1, 1001\)"):
        batch.generate("easy", 1000)
    with pytest.raises(hanbeon.InvalidError, match=r"numbers\[0\] is 0"):
        batch.generate("easy", range(10**12))
