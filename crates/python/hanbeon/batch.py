"""Many puzzles at once, in NumPy arrays.

Each call works on all cores without the GIL, stops on Ctrl-C, and is safe in a forked process.
They share three arguments:

puzzles: Integers of the shape (n, 81) or (n, 9, 9), with 0 for a blank. Grids come back in the
    same shape. Or a sequence of `Puzzle`s or strings of one size, for which grids come back flat.
rules: For digits that are not classic: the id of a variant such as "x" or "6x6", a `Puzzle` whose
    rules and clues hold for every row, or a sequence or array with a `Puzzle` for each row.
threads: How many to use, by default one for each core. The results stay the same.

A row without an answer raises nothing: see `status` and `ok` in the result.
"""

import dataclasses
import functools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _reading
from ._arguments import (
    Order,
    digits,
    flags,
    grid_shapes,
    integers,
    thread_count,
    whole,
)
from ._errors import InvalidError
from ._inputs import Batch, Puzzles, Rules, is_wide
from ._puzzle import Puzzle, rules_of, wrap
from ._reading import File
from ._results import LEVELS, TECHNIQUES, Trace, named, trace_fields

__all__ = [
    "Counts",
    "Generated",
    "Grades",
    "Judgements",
    "Ratings",
    "Solutions",
    "Traces",
    "canonical",
    "count",
    "generate",
    "grade",
    "judge",
    "lines",
    "rate",
    "read",
    "solve",
    "trace",
]

_Threads: TypeAlias = SupportsIndex | None

_DIGITS = bytes.maketrans(bytes(range(10)), b".123456789")
_LETTERS = bytes.maketrans(bytes(range(17)), b".ABCDEFGHIJKLMNOP")


@dataclass(frozen=True, kw_only=True, eq=False)
class _Answers:
    _statuses: NDArray[np.uint8] = dataclasses.field(repr=False)

    @functools.cached_property
    def status(self) -> NDArray[np.str_]:
        """For each puzzle "ok", or why it has no answer.

        That is "invalid" if digits clash, "none" or "multiple" for its solutions, or "undecided"
        if a search reached its limit.
        """
        return np.array(_native.STATUSES).take(self._statuses)

    @property
    def ok(self) -> NDArray[np.bool_]:
        """The mask of the puzzles that have an answer."""
        return np.equal(self._statuses, 0)

    def __repr__(self) -> str:
        names = ["status", *(field.name for field in dataclasses.fields(self) if field.repr)]
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__name__}({shown})"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Solutions(_Answers):
    """The result of `solve`.

    Attributes:
        grids: The solutions. A row that is not `ok` is all 0.
    """

    grids: NDArray[np.uint8]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Counts(_Answers):
    """The result of `count`.

    Attributes:
        counts: The numbers of solutions, up to the limit; -1 if "invalid" or "undecided".
    """

    counts: NDArray[np.int64]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Grades(_Answers):
    """The result of `grade`.

    Attributes:
        levels: The id of each level, or "" if the row is not `ok`.
        techniques: A mask with a column for each of `hanbeon.TECHNIQUES`: those of the four levels
            that the puzzle uses.
    """

    levels: NDArray[np.str_]
    techniques: NDArray[np.bool_]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Ratings(_Answers):
    """The result of `rate`.

    Attributes:
        ratings: The numbers on Sudoku Explainer's scale, or NaN if the row is not `ok`.
    """

    ratings: NDArray[np.float64]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Judgements(_Answers):
    """The result of `judge`.

    Attributes:
        verdicts: For each move "follows", "early", "wrong", "known" or "invalid", or "" if its
            position is not `ok`.
        techniques: For each move that follows the id of its technique, and otherwise "".
        has_mistakes: For each position, whether mistakes were set aside.
    """

    verdicts: NDArray[np.str_]
    techniques: NDArray[np.str_]
    has_mistakes: NDArray[np.bool_]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Traces(Trace, _Answers):
    """The result of `trace`: a `Trace` with the steps of one puzzle after another.

    Its grids are flat or square as the input's are, so a mask is (steps, 81, 9) or (steps, 9, 9, 9).

    Attributes:
        index: For each step, the index of its puzzle. One that is not `ok` has no steps.
    """

    index: NDArray[np.int64]

    __repr__ = _Answers.__repr__


@dataclass(frozen=True, kw_only=True, eq=False)
class Generated:
    """The result of `generate`.

    Attributes:
        grids: The givens, a flat row for each puzzle.
        solutions: Their solutions.
        rules: What the other calls take as `rules`: the id of the variant, or if each puzzle has
            its own cages, regions or clues, an array of `Puzzle`s to filter along with `grids`.
    """

    grids: NDArray[np.uint8]
    solutions: NDArray[np.uint8]
    rules: str | NDArray[np.object_] = dataclasses.field(repr=False)


def solve(
    puzzles: Puzzles, *, rules: Rules = None, first: bool = False, threads: _Threads = None
) -> Solutions:
    """Solve each puzzle and prove that it has no other solution, or with `first` take any one."""
    first, threads = bool(first), thread_count(threads)
    if rules is None and is_wide(puzzles):
        grids = np.zeros(puzzles.shape, np.uint8)
        statuses = _native.solve_wide(puzzles.reshape(-1), first, grids.reshape(-1), threads)
        # A value is out of range otherwise, and the usual way names it.
        if statuses is not None:
            return Solutions(grids=grids, _statuses=statuses)
    batch = Batch(puzzles, rules)
    grids = np.zeros(batch.shape, np.uint8)
    statuses = _native.solve(batch.arrays, first, grids.reshape(-1), threads)
    return Solutions(grids=grids, _statuses=statuses)


def count(
    puzzles: Puzzles,
    *,
    rules: Rules = None,
    limit: SupportsIndex = 100_000,
    threads: _Threads = None,
) -> Counts:
    """Count the solutions of each puzzle, up to `limit`."""
    arrays = Batch(puzzles, rules).arrays
    counts = np.full(arrays.length, -1, np.int64)
    statuses = _native.count(arrays, whole("limit", limit), counts, thread_count(threads))
    return Counts(counts=counts, _statuses=statuses)


def grade(puzzles: Puzzles, *, rules: Rules = None, threads: _Threads = None) -> Grades:
    """Find the level of each puzzle, and the techniques that lead to it."""
    arrays = Batch(puzzles, rules).arrays
    grades = np.zeros((arrays.length, 1 + len(TECHNIQUES)), np.uint8)
    statuses = _native.grade(arrays, grades.reshape(-1), thread_count(threads))
    levels, techniques = named(LEVELS, grades[:, 0]), grades[:, 1:].astype(np.bool_)
    return Grades(levels=levels, techniques=techniques, _statuses=statuses)


def rate(puzzles: Puzzles, *, threads: _Threads = None) -> Ratings:
    """Rate each puzzle on Sudoku Explainer's scale.

    Raises:
        UnsupportedError: Some puzzle is not a classic 9x9.
    """
    arrays = Batch(puzzles, None).arrays
    ratings = np.full(arrays.length, np.nan)
    statuses = _native.rate(arrays, ratings, thread_count(threads))
    return Ratings(ratings=ratings, _statuses=statuses)


def canonical(
    puzzles: Puzzles, *, rules: Rules = None, threads: _Threads = None
) -> NDArray[np.uint8]:
    """Return the givens of each puzzle in the form that all equivalent puzzles share.

    Raises:
        UnsupportedError: The grids are larger than 9x9, or have rules other than boxes.
    """
    batch = Batch(puzzles, rules)
    forms = np.zeros(batch.shape, np.uint8)
    _native.canonical(batch.arrays, forms.reshape(-1), thread_count(threads))
    return forms


def judge(
    puzzles: Puzzles,
    moves: ArrayLike,
    *,
    eliminate: ArrayLike = False,
    givens: ArrayLike | None = None,
    candidates: ArrayLike | None = None,
    rules: Rules = None,
    threads: _Threads = None,
) -> Judgements:
    """Judge proposed moves, each on its own, as following now, true but early, wrong or known.

    Args:
        puzzles: The positions.
        moves: Row, column and digit, each from 1. The shape is (n, 3) for one move in each
            position, or (n, k, 3) for k of them. A move with a value out of range is "invalid",
            so zeros can pad lists of unequal length.
        eliminate: Whether the moves rule their digits out rather than place them: one value for
            all, or a mask with one for each move.
        givens: The digits that the positions began with. The others are then entries, and wrong
            ones are set aside. Without it, a wrong digit leaves its position with no solution.
        candidates: A mask of what is still possible in the empty cells, as in a `Trace`. By
            default it is every digit that no placed one rules out.
        rules: As for every batch.
        threads: As for every batch.
    """
    batch = Batch(puzzles, rules)
    arrays, marks = batch.with_progress(givens, candidates), integers("moves", moves)
    marks = marks.reshape(0, 3) if marks.shape == (0,) else marks
    if marks.ndim not in (2, 3) or marks.shape[0] != arrays.length or marks.shape[-1] != 3:
        expected = f"({arrays.length}, 3) or ({arrays.length}, k, 3)"
        raise InvalidError(f"moves has the shape {marks.shape}, expected {expected}")
    shape, kinds = marks.shape[:-1], flags("eliminate", eliminate)
    if kinds.shape not in ((), shape):
        raise InvalidError(f"eliminate has the shape {kinds.shape}, expected {shape}")
    packed = np.empty((*shape, 4), np.uint8)
    packed[..., :3], packed[..., 3] = marks, kinds
    off_grid = ((marks < 1) | (marks > batch.size)).any(axis=-1)
    packed[off_grid, :3] = 0  # As a byte, it might be on the grid.

    codes = np.zeros((arrays.length, 1 + 2 * math.prod(shape[1:])), np.uint8)
    statuses = _native.judge(arrays, packed.reshape(-1), codes.reshape(-1), thread_count(threads))
    verdicts, techniques = codes[:, 1::2].reshape(shape), codes[:, 2::2].reshape(shape)
    return Judgements(
        verdicts=named(_native.VERDICTS, verdicts),
        techniques=named(TECHNIQUES, techniques),
        has_mistakes=codes[:, 0].astype(np.bool_),
        _statuses=statuses,
    )


def trace(
    puzzles: Puzzles,
    *,
    rules: Rules = None,
    short: bool = False,
    assume_unique: bool = False,
    threads: _Threads = None,
) -> Traces:
    """Return the steps of `Puzzle.explain` as arrays, which take about 130 kB for a 9x9 puzzle."""
    batch = Batch(puzzles, rules)
    path = bool(short), bool(assume_unique)
    flat = _native.trace(batch.arrays, *path, False, thread_count(threads))
    fields = trace_fields(*flat[2:], batch.size, batch.shape[1:])
    return Traces(**fields, index=flat[1], _statuses=flat[0])


def generate(
    level: str | None = None,
    numbers: Iterable[SupportsIndex] | None = None,
    *,
    variant: str = "classic",
    needs: str | None = None,
    symmetry: str | None = None,
    minimal: bool = False,
    threads: _Threads = None,
) -> Generated:
    """Return the puzzles of `hanbeon.generate` with these numbers, such as `range(1, 1001)`.

    As there, `level` may be left out with `needs`, `symmetry` or `minimal`. `numbers` may not.
    """
    order = Order(level, variant, needs, symmetry, minimal).checked()
    if numbers is None:
        raise TypeError("numbers is missing: pass several, such as range(1, 1001)")
    if not isinstance(numbers, Iterable):
        kind = type(numbers).__name__
        raise TypeError(f"numbers must be several, such as range(1, 1001), not one {kind}")
    listed = [whole(f"numbers[{at}]", each, _native.LAST_NUMBER) for at, each in enumerate(numbers)]
    size, grids, solutions, own = _native.generate(order, listed, thread_count(threads))
    return Generated(
        grids=grids.reshape(-1, size**2),
        solutions=solutions.reshape(-1, size**2),
        rules=np.fromiter(map(wrap, own), np.object_) if own else variant,
    )


def read(
    file: File,
    *,
    rules: str | Puzzle | None = None,
    column: int | None = None,
    errors: Literal["raise", "warn"] = "raise",
) -> NDArray[np.uint8]:
    """Return the digits of a file's puzzles, a flat row for each. It takes what `hanbeon.read` does.

    Raises:
        ReadError: Also for a puzzle that digits alone cannot hold, as it has other rules than
            `rules` or eliminated candidates.
    """
    like = rules_of(rules)
    with _reading.from_file(file) as stream:
        flat = _reading.read(_native.read_digits, stream, like, column, errors)
    return flat.reshape(-1, 81 if like is None else like.size() ** 2)


def lines(grids: ArrayLike) -> list[str]:
    """Return each grid as a string, with `.` for a blank. Above 9x9 the digits are `A` and on."""
    array = integers("grids", grids)
    size = math.isqrt(math.prod(array.shape[1:]))
    if array.shape == (0,):
        return []
    if not 4 <= size <= 16 or array.shape[1:] not in grid_shapes(size):
        raise InvalidError(f"grids has the shape {array.shape}, expected one such as (n, 81)")
    symbols = _DIGITS if size <= 9 else _LETTERS
    text = digits("grids", array, size).tobytes().translate(symbols).decode()
    return [text[start : start + size**2] for start in range(0, len(text), size**2)]
