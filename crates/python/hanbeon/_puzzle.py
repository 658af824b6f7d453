"""The puzzle, and the functions that make and write puzzles."""

import contextlib
import functools
import json
import math
import os
import random
from collections.abc import Iterable, Mapping
from typing import Any, Literal, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native, _reading
from ._arguments import Order, digits, grid_shapes, integer, integers, whole, word
from ._errors import InvalidError, ReadError
from ._reading import File, Text
from ._results import Grade, Judgement, Trace, marks, mask, trace_fields
from ._rows import Arrays
from ._steps import Explanation, Hint

_PLAIN_RULES = {4: "4x4", 6: "6x6", 9: "classic", 16: "16x16"}


@final
@functools.total_ordering
class Puzzle:
    """Rules and givens, with any entries and eliminated candidates. It never changes.

    Its digits may clash or have any number of solutions: a call that needs just one raises
    `InvalidError`, `NoSolutionError` or `MultipleSolutionsError`.

    `str` gives the cells with `.` for a blank, and `to_json` the whole puzzle. Two puzzles are
    equal if that JSON is. `numpy.asarray` gives a square of digits, and a notebook draws it.

    Args:
        source: One puzzle as text in any format, a link, a dictionary of puzzle JSON, a `Path`, or
            an array of digits with 0 for a blank, flat or square.
        rules: For a source that states none: the id of a variant such as "x" or "6x6", or a puzzle
            whose rules and clues to take.

    Raises:
        ReadError: The text is malformed, or does not hold exactly one puzzle.
    """

    __slots__ = ("_inner", "_json")

    _inner: _native.Puzzle
    _json: str

    def __new__(
        cls,
        source: "Text | Mapping[str, Any] | os.PathLike[str] | ArrayLike",
        *,
        rules: "str | Puzzle | None" = None,
    ) -> "Puzzle":
        """Read one puzzle."""
        if isinstance(source, Puzzle):
            if rules is not None:
                raise InvalidError("rules go with text or digits: a Puzzle has its own")
            return source
        is_line = rules is None and isinstance(source, str) and source.isascii()
        if is_line and (plain := _native.Puzzle.from_line(str(source))):
            return wrap(plain)
        if isinstance(source, Mapping):
            source = json.dumps(dict(source), default=_plain)
        if isinstance(source, Text):
            return _only(_reading.from_text(source), rules, source)
        if isinstance(source, os.PathLike):
            with _reading.from_file(source) as stream:
                return _only(stream, rules)
        return _from_array(source, rules)

    @property
    def size(self) -> int:
        """The number of rows, of columns and of digits."""
        return self._inner.size()

    @property
    def variant(self) -> str | None:
        """The id of the rules, such as "classic" or "killer", or None if they have no name."""
        return self._inner.variant()

    def solve(self, *, first: bool = False) -> "Puzzle":
        """Return the only solution, or with `first` any one, without proving it the only one."""
        return wrap(self._inner.solve(bool(first)))

    def count(self, *, limit: SupportsIndex = 100_000) -> int:
        """Return the number of solutions, or `limit` if there are at least that many."""
        return self._inner.count(whole("limit", limit))

    def grade(self) -> Grade:
        """Return the level, and the techniques that lead to it."""
        fields = json.loads(self._inner.grade())
        return Grade(level=fields["level"], techniques=tuple(fields["techniques"]))

    def rate(self) -> float:
        """Return the rating on Sudoku Explainer's scale, from 1.0 to about 12.

        Raises:
            UnsupportedError: The puzzle is not a classic 9x9.
        """
        return self._inner.rate()

    def canonical(self) -> "Puzzle":
        """Return the givens in the form that all equivalent puzzles share.

        Puzzles are equivalent if they differ only by moving lines, transposing and relabelling.

        Raises:
            UnsupportedError: The grid is larger than 9x9, or has rules other than boxes.
        """
        return wrap(self._inner.canonical())

    def hint(
        self,
        *,
        language: Literal["en", "ko"] = "en",
        cells: Literal["words", "rc", "letters"] = "words",
    ) -> Hint:
        """Return the steps to the next digit, or the position's mistakes.

        With mistakes, or for a full grid, the hint has no steps and so is false.

        Args:
            language: English or Korean.
            cells: Whether sentences say "row 3 column 7", "r3c7" or "C7".
        """
        hint = Hint.__new__(Hint)
        hint._find(self._inner, _voice(language, cells))
        return hint

    def explain(
        self,
        *,
        short: bool = False,
        assume_unique: bool = False,
        style: Literal["words", "eureka"] = "words",
        language: Literal["en", "ko"] = "en",
        cells: Literal["words", "rc", "letters"] = "words",
    ) -> Explanation:
        """Return every step of the solution.

        Args:
            short: Search for the path with the least reading, which can take seconds.
            assume_unique: Allow the uniqueness techniques, if the givens alone have one solution.
            style: Whether `str` of the result is sentences, or a post in the forums' notation.
            language: English or Korean.
            cells: Whether sentences say "row 3 column 7", "r3c7" or "C7".
        """
        path = {"short": bool(short), "assume_unique": bool(assume_unique)}
        options = _voice(language, cells) | path | {"style": word("style", style)}
        explanation = Explanation.__new__(Explanation)
        explanation._find(self._inner, options)
        return explanation

    def trace(self, *, short: bool = False, assume_unique: bool = False) -> Trace:
        """Return the steps of `explain` as arrays, with the square grid before each."""
        size = self.size
        arrays = Arrays(1, size**2, [self._inner])
        flat = _native.trace(arrays, bool(short), bool(assume_unique), True, 1)
        return Trace(**trace_fields(*flat[2:], size, (size, size)))

    def judge(
        self,
        row: SupportsIndex,
        column: SupportsIndex,
        digit: SupportsIndex,
        *,
        eliminate: bool = False,
    ) -> Judgement:
        """Judge the move that places the digit, or with `eliminate` the one that rules it out.

        A row, column or digit out of range raises nothing: the verdict is "invalid".
        """
        mark = [integer("row", row), integer("column", column), integer("digit", digit)]
        is_on_grid = all(1 <= part <= self.size for part in mark)
        fields = json.loads(self._inner.judge(mark if is_on_grid else (0, 0, 0), bool(eliminate)))
        move, mistakes = fields["moves"][0], marks(fields.get("mistakes"))
        return Judgement(
            verdict=move["verdict"], technique=move.get("technique"), mistakes=mistakes
        )

    def place(self, row: SupportsIndex, column: SupportsIndex, digit: SupportsIndex) -> "Puzzle":
        """Return the puzzle with this entry, right or wrong, in a cell that has no given."""
        return wrap(self._inner.with_move(self._mark(row, column, digit), False))

    def eliminate(
        self, row: SupportsIndex, column: SupportsIndex, digit: SupportsIndex
    ) -> "Puzzle":
        """Return the puzzle without this candidate, rightly or wrongly."""
        return wrap(self._inner.with_move(self._mark(row, column, digit), True))

    def candidates(self) -> NDArray[np.bool_]:
        """Return the mask of the candidates, by row, column and digit, each less 1."""
        sets = np.array(self._inner.candidates(), np.uint16)
        return mask(sets.reshape(self.size, self.size), self.size)

    def to_json(self) -> str:
        """Return the puzzle JSON, which holds the rules, the position and any title."""
        if not hasattr(self, "_json"):
            self._json = self._inner.to_json()
        return self._json

    def svg(self, *, candidates: bool = False, language: Literal["en", "ko"] = "en") -> str:
        """Return a picture that needs no font or style sheet, with or without the `candidates`."""
        return self._inner.svg(bool(candidates), word("language", language))

    def _mark(self, row: SupportsIndex, column: SupportsIndex, digit: SupportsIndex) -> list[int]:
        parts = {"row": row, "column": column, "digit": digit}
        return [whole(name, value, self.size) for name, value in parts.items()]

    def _whole(self) -> str:
        """Return a line if that holds all of the puzzle, and otherwise JSON."""
        is_plain = json.loads(self.to_json()).keys() <= {"size", "rules", "givens", "removed"}
        return self._inner.to_line() if is_plain else self.to_json()

    def _repr_svg_(self) -> str | None:
        # Digits that clash have no picture, and the notebook shows `repr`.
        try:
            return self.svg()
        except InvalidError:
            return None

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("the digits of a Puzzle are always copied")
        square = np.frombuffer(self._inner.digits(), np.uint8).reshape(self.size, self.size)
        return square.astype(np.uint8 if dtype is None else dtype)

    def __str__(self) -> str:
        return self._inner.cells()

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)

    def __repr__(self) -> str:
        return f"Puzzle({self._whole()!r})"

    def __eq__(self, other: object) -> bool:
        return self.to_json() == other.to_json() if isinstance(other, Puzzle) else NotImplemented

    def __lt__(self, other: "Puzzle") -> bool:
        return self.to_json() < other.to_json() if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __reduce__(self) -> tuple[type["Puzzle"], tuple[str]]:
        if self.size > 9:
            # Puzzle JSON is written in letters, but is read in any symbols that its cells show.
            as_written = json.dumps(json.loads(self.to_json()) | {"givens": str(self)})
            with contextlib.suppress(InvalidError):
                if Puzzle(as_written) == self:
                    return Puzzle, (as_written,)
        return Puzzle, (self._whole(),)


def wrap(inner: _native.Puzzle) -> Puzzle:
    """Return the public form of a native puzzle."""
    puzzle = object.__new__(Puzzle)
    puzzle._inner = inner
    return puzzle


def rules_of(rules: str | Puzzle | None) -> _native.Puzzle | None:
    """Return a native puzzle with these rules."""
    if isinstance(rules, Puzzle):
        return rules._inner
    return None if rules is None else _native.Puzzle.empty(word("rules", rules))


def _voice(language: str, cells: str) -> dict[str, Any]:
    return {"language": word("language", language), "cells": word("cells", cells)}


def _plain(value: object) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise TypeError(f"puzzle JSON cannot hold a {type(value).__name__}")


def _only(stream: _reading.Stream, rules: str | Puzzle | None, text: object = None) -> Puzzle:
    try:
        found = _reading.read(_native.read, stream, rules_of(rules), stacklevel=4)
    except ReadError as error:
        raise _with_advice(error, text) from None
    if len(found) > 1:
        reason = f"{len(found)} puzzles, expected one; hanbeon.parse and hanbeon.read take many"
        raise ReadError(reason, None, stream.name)
    return wrap(found[0])


def _with_advice(error: ReadError, text: object) -> ReadError:
    if isinstance(text, str) and os.path.isfile(text):
        return ReadError(f"{text!r} is taken as text; hanbeon.read takes files")
    return error


def _from_array(source: object, rules: str | Puzzle | None) -> Puzzle:
    if source is None or _reading.is_file(source) or np.isscalar(source):
        advice = "; hanbeon.read takes files" if _reading.is_file(source) else ""
        raise TypeError(f"expected text or an array, not {type(source).__name__}{advice}")
    array = integers("source", source)
    like = rules_of(rules) or _native.Puzzle.empty(
        _PLAIN_RULES.get(math.isqrt(array.size), "classic")
    )
    size = like.size()
    if array.shape not in grid_shapes(size):
        expected = f"({size**2},) or ({size}, {size})"
        raise InvalidError(f"source has the shape {array.shape}, expected {expected}")
    return wrap(like.with_givens(digits("source", array, size).tobytes()))


def generate(
    level: str | None = None,
    number: SupportsIndex | None = None,
    *,
    variant: str = "classic",
    needs: str | None = None,
    symmetry: str | None = None,
    minimal: bool = False,
) -> Puzzle:
    """Return a numbered puzzle, which is the same on every machine and in every release.

    Args:
        level: One of `LEVELS`. With `symmetry` or `minimal` it may be left out, for any level.
        number: From 1 to 999,999. Without it, `random` picks one.
        variant: The rules, such as "killer", "thermo", "6x6" or "16x16".
        needs: In place of a level, a technique such as "x-wing" without which it is not finished.
        symmetry: "half-turn", "quarter-turn", "mirror", "diagonal" or "none".
        minimal: Leave no single given that could be removed.

    Raises:
        InvalidError: There is no such series. The message lists the choices.
        UndecidedError: The search for a rare design reached its limit.
    """
    order = Order(level, variant, needs, symmetry, minimal).checked()
    number = random.randint(1, _native.LAST_NUMBER) if number is None else number
    _, givens, _, own = _native.generate(order, [whole("number", number, _native.LAST_NUMBER)], 1)
    return wrap(own[0] if own else _native.Puzzle.empty(variant).with_givens(givens.tobytes()))


def read(
    file: File,
    *,
    rules: str | Puzzle | None = None,
    column: int | None = None,
    errors: Literal["raise", "warn"] = "raise",
) -> list[Puzzle]:
    """Return the puzzles of a file. Its content shows its format and its encoding.

    Args:
        file: A path, or an open file.
        rules: For lines and grids: the id of a variant, or a puzzle whose rules to take.
        column: The column of a table that holds the puzzles, from 1. By default it is detected.
        errors: With "warn", a malformed puzzle is skipped with a `ReadWarning`.

    Raises:
        ReadError: A puzzle is malformed, or there is none.
    """
    with _reading.from_file(file) as stream:
        found = _reading.read(_native.read, stream, rules_of(rules), column, errors)
    return list(map(wrap, found))


def parse(
    text: Text,
    *,
    rules: str | Puzzle | None = None,
    column: int | None = None,
    errors: Literal["raise", "warn"] = "raise",
) -> list[Puzzle]:
    """Return the puzzles of a text, of bytes or of links. The options are those of `read`."""
    stream = _reading.from_text(text)
    try:
        found = _reading.read(_native.read, stream, rules_of(rules), column, errors)
    except ReadError as error:
        raise _with_advice(error, text) from None
    return list(map(wrap, found))


def convert(puzzles: Puzzle | Iterable[Puzzle], to: str) -> str:
    """Return one puzzle or many as the text of a file.

    Args:
        puzzles: What to write.
        to: "line", "grid", "pencilmarks", "sdk", "opensudoku", "csv", "json", "fpuzzles",
            "sudokupad", "iss" or "canonical". "pencilmarks" and "json" keep a whole position,
            "sdk" its entries, and the others its givens.

    Raises:
        UnsupportedError: The format cannot hold the rules of some puzzle.
    """
    listed = [puzzles] if isinstance(puzzles, Puzzle | Text) else puzzles
    return _native.convert([Puzzle(each)._inner for each in listed], word("to", to))
