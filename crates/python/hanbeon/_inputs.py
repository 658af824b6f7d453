"""Turns what the calls of `batch` take into checked, flat arrays."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import digits, flags, grid_shapes, integers
from ._errors import InvalidError, ReadError
from ._puzzle import Puzzle, rules_of
from ._reading import Text, is_file
from ._rows import Arrays

Puzzles: TypeAlias = ArrayLike | Sequence[Puzzle] | Sequence[str]
Rules: TypeAlias = str | Puzzle | Sequence[Puzzle] | NDArray[np.object_] | None

_CELLS = b".0123456789"


class Batch:
    """Puzzles of one size, and the shape that their grids come back in."""

    arrays: Arrays
    size: int
    shape: tuple[int, ...]

    def __init__(self, puzzles: object, rules: Rules) -> None:
        if isinstance(puzzles, Puzzle | Text) or is_file(puzzles):
            advice = "put one puzzle in a list, or read a file with hanbeon.batch.read"
            raise TypeError(f"puzzles must be many, not one {type(puzzles).__name__}: {advice}")
        objects = _objects(puzzles)
        if objects is None:
            self._take_digits(integers("puzzles", puzzles), rules)
        elif rules is None and (array := _plain_lines(objects)) is not None:
            self._take_digits(array, rules)
        else:
            self._take_objects(objects, rules)

    def _take_digits(self, array: NDArray[Any], rules: Rules) -> None:
        length = len(array) if array.ndim else 0
        if isinstance(rules, str | Puzzle | None):
            like = [rules_of(rules) or _native.Puzzle.empty("classic")]
        else:
            like = [Puzzle(each)._inner for each in _one_each(rules, length)]
        self.size = size = _common_size("rules", like)
        self.shape = (0, size**2) if array.shape == (0,) else array.shape
        if self.shape[1:] not in grid_shapes(size):
            is_one = array.shape in grid_shapes(size)
            advice = "put one puzzle in a list" if is_one else "other sizes need `rules`"
            expected = f"(n, {size**2}) or (n, {size}, {size}); {advice}"
            raise InvalidError(f"puzzles has the shape {array.shape}, expected {expected}")
        self.arrays = Arrays(length, size**2, like, digits("puzzles", array, size))

    def _take_objects(self, objects: list[Any], rules: Rules) -> None:
        is_shared = isinstance(rules, str | Puzzle | None)
        each_rules = _one_each([rules] * len(objects) if is_shared else rules, len(objects))
        puzzles = []
        for index, (source, own_rules) in enumerate(zip(objects, each_rules, strict=True)):
            try:
                puzzles.append(Puzzle(source, rules=own_rules)._inner)
            except ReadError as error:
                raise ReadError(error.reason, None, f"puzzles[{index}]") from None
            except (InvalidError, TypeError) as error:
                raise type(error)(f"puzzles[{index}]: {error}") from None
        self.size = _common_size("puzzles", puzzles)
        self.shape = (len(puzzles), self.size**2)
        self.arrays = Arrays(len(puzzles), self.size**2, puzzles)

    def with_progress(self, givens: ArrayLike | None, candidates: ArrayLike | None) -> Arrays:
        """Return the arrays with the givens and the candidates of each position."""
        arrays, size = self.arrays, self.size
        if givens is None and candidates is None:
            return arrays
        if arrays.digits is None:
            raise InvalidError("givens and candidates go with digits: a Puzzle has its own")
        if givens is not None:
            start = digits("givens", self._fitting("givens", integers("givens", givens)), size)
            for at in np.flatnonzero((start != 0) & (start != arrays.digits))[:1]:
                index, row, column = np.unravel_index(at, (arrays.length, size, size))
                place = f"r{row + 1}c{column + 1}"
                raise InvalidError(f"puzzles[{index}] lacks its given {start[at]} in {place}")
            arrays = arrays._replace(givens=start)
        if candidates is not None:
            possible = self._fitting("candidates", flags("candidates", candidates), size)
            weights = np.left_shift(1, np.arange(size)).astype(np.uint16)
            arrays = arrays._replace(candidates=possible.reshape(-1, size) @ weights)
        return arrays

    def _fitting(self, name: str, array: NDArray[Any], *last: int) -> NDArray[Any]:
        shapes = [(self.arrays.length, *shape, *last) for shape in grid_shapes(self.size)]
        if array.shape not in shapes:
            expected = " or ".join(map(str, shapes))
            raise InvalidError(f"{name} has the shape {array.shape}, expected {expected}")
        return array


def is_wide(puzzles: object) -> TypeGuard[NDArray[np.int64]]:
    """Tell whether these are 9x9 grids of 64-bit integers that can be read where they lie."""
    return (
        type(puzzles) is np.ndarray
        and puzzles.dtype == np.int64
        and puzzles.shape[1:] in grid_shapes(9)
        and puzzles.flags.c_contiguous
        and puzzles.flags.aligned
    )


def _objects(puzzles: Any) -> list[Any] | None:
    """Return the items, unless they are rows of digits. No `Puzzle` may lose its rules as one."""
    if hasattr(puzzles, "__array__"):
        if getattr(puzzles, "ndim", None) != 1 or np.asarray(puzzles).dtype.kind in "iufb":
            return None
    elif not isinstance(puzzles, Iterable):
        return None
    items = list(puzzles)
    is_digits = isinstance(puzzles, Sequence) and not any(
        isinstance(item, Puzzle | Text | dict) for item in items
    )
    return None if is_digits or not items else items


def _plain_lines(items: list[Any]) -> NDArray[np.uint8] | None:
    """Return the digits of strings that are just 81 cells each, as a table's column has them."""
    if not all(isinstance(item, str) and len(item) == 81 for item in items):
        return None
    text = "".join(items).encode("ascii", "replace")
    if text.translate(None, _CELLS):
        return None
    values = bytes.maketrans(_CELLS, bytes([0, *range(10)]))
    return np.frombuffer(text.translate(values), np.uint8).reshape(-1, 81)


def _one_each(rules: Any, length: int) -> list[Any]:
    if not isinstance(rules, Iterable):
        raise TypeError(f"rules must be an id or puzzles, not {type(rules).__name__}")
    listed = list(rules)
    if len(listed) != length:
        raise InvalidError(f"rules has {len(listed)} puzzles, expected {length}")
    return listed


def _common_size(name: str, puzzles: list[_native.Puzzle]) -> int:
    size = puzzles[0].size() if puzzles else 9
    for index, puzzle in enumerate(puzzles):
        if puzzle.size() != size:
            raise InvalidError(f"{name}[{index}] has {puzzle.size()} rows, and the first {size}")
    return size
