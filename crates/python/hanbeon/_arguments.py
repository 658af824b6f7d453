"""Checks of arguments, so that a fault is named before it reaches the native module."""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._errors import InvalidError

LARGEST = 2**63 - 1


class Order(NamedTuple):
    """A series of numbered puzzles."""

    level: str | None
    variant: str
    needs: str | None
    symmetry: str | None
    minimal: bool

    def checked(self) -> "Order":
        """Return the same order, if each id is a string."""
        for name in ("level", "variant", "needs", "symmetry"):
            if name == "variant" or getattr(self, name) is not None:
                word(name, getattr(self, name))
        return self._replace(minimal=bool(self.minimal))


def word(name: str, value: object) -> str:
    """Return a string that can be an id."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    if not value.isascii():
        raise InvalidError(f"{name} is {value!r}, which is no id")
    return value


def integer(name: str, value: SupportsIndex) -> int:
    """Return an integer of any size."""
    if isinstance(value, bool | np.bool_) or not hasattr(type(value), "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    return operator.index(value)


def whole(name: str, value: SupportsIndex, most: int = LARGEST) -> int:
    """Return an integer from 1 to `most`."""
    number = integer(name, value)
    if not 1 <= number <= most:
        shown = number if abs(number) <= LARGEST else "out of range"
        raise InvalidError(f"{name} is {shown}, expected 1 to {most}")
    return number


def thread_count(threads: SupportsIndex | None) -> int | None:
    """Return the number of threads, or None for all."""
    return None if threads is None else whole("threads", threads, 2**31 - 1)


def integers(name: str, values: object) -> NDArray[Any]:
    """Return an array of any integer type. Masked values are 0."""
    try:
        array = values.filled(0) if isinstance(values, np.ma.MaskedArray) else np.asarray(values)
    except ValueError as error:
        raise InvalidError(f"{name} is no array: {error}") from None
    if array.size == 0:
        return np.zeros(array.shape, np.uint8)
    if array.dtype.kind not in "iu":
        advice = "; if they are whole numbers, use .astype(int)" if array.dtype.kind in "fO" else ""
        raise TypeError(f"{name} must hold integers, not {array.dtype}{advice}")
    return array


def check_range(
    name: str,
    array: NDArray[Any],
    least: int,
    most: int,
    remark: Callable[[tuple[int, ...]], str] = lambda index: "",
) -> None:
    """Refuse the first value that is out of range, by its index."""
    # Without their signs negative numbers are large, so one pass finds both kinds.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    if array.size == 0 or (int(unsigned.max()) <= most and (least == 0 or array.min() >= least)):
        return
    first = np.argmax((array < least) | (array > min(most, np.iinfo(array.dtype).max)))
    index = tuple(map(int, np.unravel_index(first, array.shape)))
    place = f"{name}[{', '.join(map(str, index))}]{remark(index)}"
    raise InvalidError(f"{place} is {array[index]}, expected {least} to {most}")


def digits(name: str, array: NDArray[Any], size: int) -> NDArray[np.uint8]:
    """Return the cells of one grid or many as a flat array of bytes. It may be a view."""

    def cell(index: tuple[int, ...]) -> str:
        row, column = divmod(int(np.ravel_multi_index(index, array.shape)) % size**2, size)
        return f" (r{row + 1}c{column + 1})"

    check_range(name, array, 0, size, cell)
    return np.ascontiguousarray(array, np.uint8).reshape(-1)


def flags(name: str, values: object) -> NDArray[np.bool_]:
    """Return a mask, from booleans or from 0 and 1."""
    array = np.asarray(values)
    if array.dtype != np.bool_:
        check_range(name, integers(name, array), 0, 1)
    return array.astype(np.bool_, copy=False)


def grid_shapes(size: int) -> list[tuple[int, ...]]:
    """Return the flat and the square shape of a grid."""
    return [(size**2,), (size, size)]
