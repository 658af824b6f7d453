"""Pickles, forks, threads and signals. No test is timed: one that fails would never end."""

import copy
import multiprocessing
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from samples import EMPTY, INKALA

import hanbeon
from hanbeon import Puzzle, batch

PATIENCE = 120


def values():
    """What stored.pickle holds. Never write that again to make a test pass."""
    puzzle = hanbeon.generate("easy", 1, variant="4x4")
    killer = Puzzle({"size": 4, "cages": [{"sum": 3, "cells": [0, 1]}], "title": "한번"})
    hint = puzzle.hint(language="ko")
    return [
        Puzzle(INKALA).place(1, 2, 1).eliminate(1, 3, 4),
        killer,
        puzzle.grade(),
        puzzle.judge(*hint[-1].place[0]),
        hanbeon.verify(hint),
        hint,
        puzzle.explain(),
        hint[-1],
    ]


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_copies_are_equal_and_still_draw(clone, killer):
    for value in values():
        assert clone(value) == value
        assert hash(clone(value)) == hash(value)
    for step in [killer.hint()[0], Puzzle(str(killer.solve())[:80] + ".").explain()[0]]:
        assert clone(step).svg() == step.svg()
    hexadecimal = Puzzle("09F".ljust(256, "."))
    assert str(clone(hexadecimal)) == str(hexadecimal) == "09F".ljust(256, ".")
    assert clone(batch.count([INKALA])).status.tolist() == ["ok"]
    error = clone(hanbeon.ReadError("why", 3, "file"))
    assert (type(error), error.line, str(error)) == (hanbeon.ReadError, 3, "file, line 3: why")


def test_stored_pickles_load():
    stored = pickle.loads(Path(__file__).with_name("stored.pickle").read_bytes())
    assert stored[:5] == values()[:5]
    hint, explanation, step = stored[5:]
    assert hanbeon.verify(hint)
    assert hanbeon.verify(explanation)
    assert step.svg().startswith("<svg")


def test_a_stored_step_that_is_no_longer_found_draws_its_board(puzzle):
    stored = pickle.dumps(puzzle.explain()[1], 0).replace(b"hidden-single", b"other-name")
    after_first = puzzle.place(*puzzle.explain()[0].place[0])
    assert pickle.loads(stored).svg() == after_first.svg(candidates=True)


def grade_on_threads(puzzles):
    return batch.grade(puzzles, threads=2)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_workers_after_a_batch_in_their_parent(puzzle, method):
    expected = grade_on_threads([puzzle] * 2)
    with multiprocessing.get_context(method).Pool(1) as pool:
        graded = pool.apply_async(grade_on_threads, [[puzzle] * 2]).get(PATIENCE)
        assert np.array_equal(graded.levels, expected.levels)
        with pytest.raises(hanbeon.MultipleSolutionsError):
            pool.apply_async(Puzzle.solve, [Puzzle(EMPTY)]).get(PATIENCE)


@pytest.mark.parametrize(
    "call",
    [
        f"hanbeon.Puzzle({EMPTY!r}, rules='x').count(limit=10**18)",
        f"batch.count([{INKALA!r}, {EMPTY!r}], rules='x', limit=10**18, threads=2)",
        f"batch.rate(numpy.array([hanbeon.Puzzle({INKALA!r})]).repeat(10**4, 0))",
        "batch.generate('very-hard', range(1, 10**5), variant='16x16')",
    ],
)
def test_ctrl_c_from_a_thread_that_needs_the_gil_ends_an_endless_call(call):
    script = f"""
import signal, sys, threading, numpy, hanbeon
from hanbeon import batch
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
    {call}
except KeyboardInterrupt:
    sys.exit(42)
"""
    assert (
        subprocess.run([sys.executable, "-c", script], timeout=PATIENCE, check=False).returncode
        == 42
    )
