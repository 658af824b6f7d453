"""Steps, the results that list them, and the check of their proofs."""

import json
import operator
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, overload

from . import _native
from ._results import Mark, Verification, marks


class _Listing(Sequence["Step"]):
    """The command line's JSON for some steps, and the options that gave it. A pickle holds both."""

    __slots__ = ("_drawable", "_fields", "_json", "_options")

    _drawable: _native.Steps | None
    _fields: dict[str, Any]
    _json: str
    _options: dict[str, Any]

    def __init__(self) -> None:
        raise TypeError(f"a {type(self).__name__} comes from a method of Puzzle")

    @staticmethod
    def _search(puzzle: _native.Puzzle, options: dict[str, Any]) -> tuple[str, _native.Steps]:
        raise NotImplementedError

    def _find(self, puzzle: _native.Puzzle, options: dict[str, Any]) -> None:
        document, drawable = self._search(puzzle, options)
        self.__setstate__((document, options))
        self._drawable = drawable

    def _svg(self, index: int, candidates: bool) -> str:
        # JSON lacks the patterns that a picture shows, so a stored step is searched for again.
        puzzle = self._fields["puzzle"]
        if self._drawable is None:
            stated = puzzle if isinstance(puzzle, dict) else {"puzzle": puzzle}
            start = _native.Puzzle.from_json(json.dumps(stated))
            document, drawable = self._search(start, self._options)
            if _moves(json.loads(document)) != _moves(self._fields):
                return self._board_before(start, index).svg(True, self._options["language"])
            self._drawable = drawable
        return self._drawable.svg(index, candidates) or ""

    def _board_before(self, board: _native.Puzzle, index: int) -> _native.Puzzle:
        for step in self[:index]:
            for mark in step.place + step.eliminate:
                board = board.with_move(mark, mark in step.eliminate)
        return board

    @property
    def text(self) -> str | None:
        """A closing remark, such as that the steps got stuck or that the grid is full."""
        text: str | None = self._fields.get("text")
        return text

    def to_json(self) -> str:
        """Return the line that the command line prints with `--json`."""
        return self._json

    def __len__(self) -> int:
        return len(self._fields.get("steps", ()))

    def __iter__(self) -> Iterator["Step"]:
        return (Step(self, index) for index in range(len(self)))

    @overload
    def __getitem__(self, index: int) -> "Step": ...
    @overload
    def __getitem__(self, index: slice) -> tuple["Step", ...]: ...
    def __getitem__(self, index: int | slice) -> "Step | tuple[Step, ...]":
        if isinstance(index, slice):
            return tuple(self)[index]
        if not -len(self) <= operator.index(index) < len(self):
            reason = f": {self.text}" if self.text else ""
            raise IndexError(f"no step at index {index} of {len(self)}{reason}")
        return Step(self, range(len(self))[index])

    def __str__(self) -> str:
        return "\n".join(filter(None, [*map(str, self), self.text]))

    def __eq__(self, other: object) -> bool:
        return self._json == other._json if isinstance(other, _Listing) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._json)

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        return self._json, self._options

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:
        self._json, self._options = state
        self._fields, self._drawable = json.loads(self._json), None


def _moves(document: dict[str, Any]) -> list[tuple[Any, ...]]:
    return [(it["technique"], it["place"], it["eliminate"]) for it in document.get("steps", ())]


class Hint(_Listing):
    """A sequence of steps, of which the last places a digit.

    It is empty if the position has mistakes or is full, and `text` then says so. Like any empty
    sequence it is then false: `mistakes` tells the two cases apart.
    """

    __slots__ = ()

    @staticmethod
    def _search(puzzle: _native.Puzzle, options: dict[str, Any]) -> tuple[str, _native.Steps]:
        return _native.hint(puzzle, **options)

    @property
    def mistakes(self) -> tuple[Mark, ...]:
        """Wrong entries, and then true digits that were eliminated."""
        return marks(self._fields.get("mistakes"))

    def __repr__(self) -> str:
        return f"<Hint: {list(self) or self.text!r}>"


class Explanation(_Listing):
    """The sequence of all steps of a solution. `str` gives it in the style that was asked for."""

    __slots__ = ()

    @staticmethod
    def _search(puzzle: _native.Puzzle, options: dict[str, Any]) -> tuple[str, _native.Steps]:
        return _native.explain(puzzle, **options)

    @property
    def level(self) -> str:
        """The level of the hardest step; "extreme" if the steps get stuck."""
        return str(self._fields["level"])

    @property
    def solved(self) -> bool:
        """Whether the steps fill the grid."""
        return bool(self._fields["solved"])

    def __str__(self) -> str:
        return self._fields.get("eureka") or super().__str__()

    def __repr__(self) -> str:
        return f"<Explanation: {self.level}, {len(self)} steps{'' if self.solved else ', stuck'}>"


class Step:
    """One step of a hint or an explanation. `str` gives its sentences, and a notebook draws it."""

    __slots__ = ("_index", "_listing")

    def __init__(self, listing: _Listing, index: int, /) -> None:
        self._listing, self._index = listing, index

    @property
    def _fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = self._listing._fields["steps"][self._index]
        return fields

    @property
    def technique(self) -> str:
        """The id of the technique, such as "x-wing"."""
        return str(self._fields["technique"])

    @property
    def place(self) -> tuple[Mark, ...]:
        """The marks that are shown to be true."""
        return marks(self._fields["place"])

    @property
    def eliminate(self) -> tuple[Mark, ...]:
        """The marks that are shown to be false."""
        return marks(self._fields["eliminate"])

    @property
    def text(self) -> str:
        """The argument in words."""
        return str(self._fields["text"])

    @property
    def proof(self) -> dict[str, Any]:
        """A copy of the proof, as in the command line's JSON."""
        proof: dict[str, Any] = json.loads(json.dumps(self._fields["proof"]))
        return proof

    def svg(self, *, candidates: bool = False) -> str:
        """Return a picture of the step, with all `candidates` or only those that it uses."""
        return self._listing._svg(self._index, bool(candidates))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        placed = [f"r{row}c{column}={digit}" for row, column, digit in self.place]
        removed = [f"r{row}c{column}<>{digit}" for row, column, digit in self.eliminate]
        return f"<Step {self.technique}: {', '.join(placed + removed)}>"

    def __eq__(self, other: object) -> bool:
        return self._fields == other._fields if isinstance(other, Step) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.technique, self.place, self.eliminate))

    def __reduce__(self) -> tuple[type["Step"], tuple[_Listing, int]]:
        return Step, (self._listing, self._index)


def verify(
    explanation: Explanation | Hint | Mapping[str, Any] | str | bytes | os.PathLike[str],
    *,
    partial: bool = False,
) -> Verification:
    """Check the proofs of one explanation, with a checker that knows no technique.

    Args:
        explanation: The object, or its JSON as text, as a dictionary or in a file at a `Path`.
        partial: Accept steps that leave cells empty. A `Hint` implies it, but its JSON does not:
            pass it there, or the steps count as an explanation that stops short.

    Returns:
        What was found. JSON that is malformed is not valid, and raises nothing.
    """
    document: object = explanation
    if isinstance(explanation, _Listing):
        document = explanation.to_json()
    elif isinstance(explanation, Mapping):
        document = json.dumps(dict(explanation))
    elif isinstance(explanation, os.PathLike):
        document = Path(explanation).read_bytes()
    if isinstance(document, bytes):
        document = document.decode(json.detect_encoding(document), "replace")
    if not isinstance(document, str):
        raise TypeError(f"expected an explanation or its JSON, not {type(explanation).__name__}")
    is_partial = bool(partial) or isinstance(explanation, Hint)
    fields = json.loads(_native.verify(document.encode(errors="replace"), is_partial))
    return Verification(
        valid=fields["valid"],
        checked=fields["checked"],
        message=fields.get("message"),
        bad_step=fields.get("bad_step"),
        counterexample=marks(fields.get("counterexample")),
        uniqueness_steps=tuple(fields.get("uniqueness_steps", ())),
    )
