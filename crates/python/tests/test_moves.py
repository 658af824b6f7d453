import numpy as np
import pytest
from samples import EMPTY

import hanbeon
from hanbeon import batch


def first_moves(trace):
    """A row, a column and a digit for each step, and whether it is an elimination."""
    eliminates = ~trace.place.any(axis=(1, 2, 3))
    return np.array([np.argwhere(it)[0] + 1 for it in trace.place | trace.eliminate]), eliminates


def test_a_trace_has_the_position_before_each_step(puzzle):
    trace, position = puzzle.trace(), puzzle
    for index, step in enumerate(puzzle.explain()):
        assert np.array_equal(trace.grids[index], position)
        assert np.array_equal(trace.candidates[index], position.candidates())
        assert set(map(tuple, np.argwhere(trace.place[index]) + 1)) == set(step.place)
        assert set(map(tuple, np.argwhere(trace.eliminate[index]) + 1)) == set(step.eliminate)
        for mark in step.place:
            position = position.place(*mark)
        for mark in step.eliminate:
            position = position.eliminate(*mark)
    assert str(position) == str(puzzle.solve())


def test_the_moves_of_a_trace_follow_from_its_candidates(puzzle):
    trace = puzzle.trace()
    moves, eliminates = first_moves(trace)
    judged = batch.judge(trace.grids, moves, eliminate=eliminates, candidates=trace.candidates)
    assert set(judged.verdicts) == {"follows"}
    assert np.array_equal(judged.techniques, trace.techniques)
    without = batch.judge(trace.grids, moves, eliminate=eliminates)
    assert not np.array_equal(without.techniques, trace.techniques)


@pytest.mark.parametrize("eliminate", [False, True])
def test_many_moves_in_one_position(puzzle, eliminate):
    moves = np.argwhere(np.ones((9, 9, 9))) + 1
    judged = batch.judge([puzzle], [moves], eliminate=eliminate)
    verdicts = judged.verdicts.reshape(9, 9, 9)
    is_true = (np.asarray(puzzle.solve())[..., None] == np.arange(1, 10)) != eliminate
    assert np.array_equal(verdicts == "wrong", ~is_true)
    assert np.array_equal(verdicts == "known", is_true & ~puzzle.candidates())
    for verdict in ["follows", "early", "wrong", "known"]:
        at = np.argmax(judged.verdicts[0] == verdict)
        alone = puzzle.judge(*moves[at], eliminate=eliminate)
        assert (alone.verdict, alone.technique or "") == (verdict, judged.techniques[0, at])


@pytest.mark.parametrize("eliminate", [False, True])
@pytest.mark.parametrize("off", [(0, 0, 0), (10, 1, 1), (1, -1, 1), (1, 3, 256 + 6)])
def test_a_move_off_the_grid_has_its_own_verdict(puzzle, off, eliminate):
    moves = [off, puzzle.hint()[-1].place[0]]
    alone = [puzzle.judge(*move, eliminate=eliminate) for move in moves]
    assert (alone[0].verdict, alone[0].technique) == ("invalid", None)
    judged = batch.judge([puzzle, EMPTY], [moves] * 2, eliminate=eliminate)
    assert judged.status.tolist() == ["ok", "multiple"]
    assert judged.verdicts.tolist() == [[it.verdict for it in alone], ["", ""]]
    assert judged.techniques[0].tolist() == [it.technique or "" for it in alone]
    with pytest.raises(hanbeon.MultipleSolutionsError):
        hanbeon.Puzzle(EMPTY).judge(*off)


def test_a_move_off_a_small_grid_has_no_technique():
    last_cell = hanbeon.Puzzle(".234341221434321", rules="4x4")
    judged = batch.judge([last_cell] * 2, [(1, 1, 1), (1, 1, 5)])
    assert judged.verdicts.tolist() == ["follows", "invalid"]
    assert (judged.techniques[1], last_cell.judge(1, 1, 5).technique) == ("", None)
    assert last_cell.judge(10**30, 1, 1).verdict == "invalid"
    with pytest.raises(TypeError, match="digit must be an integer"):
        last_cell.judge(0, 1, 1.0)


def test_a_mistake_is_set_aside_if_the_givens_are_known(puzzle):
    row, column, digit = right = puzzle.hint()[-1].place[0]
    other = next(
        it for it in np.flatnonzero(puzzle.candidates()[row - 1, column - 1]) + 1 if it != digit
    )
    spoilt = puzzle.place(row, column, other)
    assert (
        spoilt.judge(*right).mistakes == spoilt.judge(0, 0, 0).mistakes == ((row, column, other),)
    )
    boards = np.array([spoilt, puzzle])
    assert batch.judge(boards, [right] * 2).status.tolist() == ["none", "ok"]
    judged = batch.judge(boards, [right] * 2, givens=np.array([puzzle] * 2))
    assert judged.verdicts.tolist() == ["follows", "follows"]
    assert judged.has_mistakes.tolist() == [True, False]
    with pytest.raises(hanbeon.InvalidError, match=r"puzzles\[1\] lacks its given"):
        batch.judge(boards, [right] * 2, givens=boards[[0, 0]])


@pytest.mark.parametrize(
    ("moves", "options", "message"),
    [
        ([1, 1, 1], {}, r"expected \(1, 3\) or \(1, k, 3\)"),
        ([[1, 1, 1]], {"eliminate": [True, False]}, "eliminate has the shape"),
        ([[1, 1, 1]], {"candidates": np.ones((1, 81), bool)}, "candidates has the shape"),
    ],
)
def test_bad_moves_are_refused(puzzle, moves, options, message):
    with pytest.raises(hanbeon.InvalidError, match=message):
        batch.judge(np.array([puzzle]), moves, **options)
