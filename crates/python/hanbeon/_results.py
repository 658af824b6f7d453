"""The results that are plain data."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native

LEVELS: tuple[str, ...] = tuple(_native.LEVELS)
"""The ids of the levels, easiest first."""

TECHNIQUES: tuple[str, ...] = tuple(_native.TECHNIQUES)
"""The ids of the techniques, easiest first. A later release may put more between them."""


class Mark(NamedTuple):
    """A digit in a cell. All three count from 1."""

    row: int
    column: int
    digit: int


@dataclass(frozen=True, kw_only=True)
class Grade:
    """How hard a puzzle is.

    Attributes:
        level: The first of `LEVELS` whose techniques finish the puzzle.
        techniques: Those of the four levels that it uses, easiest first. For an extreme puzzle
            they end where they get stuck.
    """

    level: str
    techniques: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """How a proposed move stands.

    Attributes:
        verdict: "follows" now, true but "early", "wrong", true and "known" already, or "invalid"
            if its row, column or digit is out of range.
        technique: If it follows, by what.
        mistakes: The position's own mistakes, without which the move was judged.
    """

    verdict: Literal["follows", "early", "wrong", "known", "invalid"]
    technique: str | None
    mistakes: tuple[Mark, ...]


@dataclass(frozen=True, kw_only=True)
class Verification:
    """What `verify` found. It is true if the explanation is valid.

    Attributes:
        valid: Whether every step is proved, and the steps go far enough.
        checked: How many steps were accepted.
        message: What is wrong, if anything.
        bad_step: The number of the step that was turned down, from 1.
        counterexample: Marks that meet that step's proof, and go against its conclusion.
        uniqueness_steps: The numbers of the accepted steps that assume one solution.
    """

    valid: bool
    checked: int
    message: str | None
    bad_step: int | None
    counterexample: tuple[Mark, ...]
    uniqueness_steps: tuple[int, ...]

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True, kw_only=True, eq=False)
class Trace:
    """Steps as arrays, each with a row for each step. The last axis of a mask is the digit less 1.

    Attributes:
        techniques: The id of each step's technique.
        grids: The digits before the step, with 0 for a blank.
        candidates: The mask of the candidates before the step. A filled cell has none.
        place: The mask of what the step places.
        eliminate: The mask of what it eliminates, besides what a placed digit rules out.
    """

    techniques: NDArray[np.str_]
    grids: NDArray[np.uint8]
    candidates: NDArray[np.bool_]
    place: NDArray[np.bool_]
    eliminate: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.techniques)


def marks(triples: Any) -> tuple[Mark, ...]:
    """Return the marks of a list in JSON, which may be absent."""
    return tuple(Mark(*triple) for triple in triples or ())


def named(ids: Any, codes: NDArray[np.uint8]) -> NDArray[np.str_]:
    """Return the ids that codes from 1 stand for, and "" for 0."""
    return np.array(["", *ids]).take(codes)


def mask(sets: NDArray[np.uint16], size: int) -> NDArray[np.bool_]:
    """Return sets of bits with an axis for the digits."""
    pairs = sets.astype("<u2")[..., np.newaxis].view(np.uint8)
    return np.unpackbits(pairs, axis=-1, count=size, bitorder="little").view(np.bool_)


def trace_fields(
    techniques: NDArray[np.uint8],
    digits: NDArray[np.uint8],
    sets: NDArray[np.uint16],
    size: int,
    shape: tuple[int, ...],
) -> dict[str, Any]:
    """Return the fields of a `Trace`, from the native module's flat arrays."""
    by_kind = sets.reshape(-1, 3, *shape)
    return {
        "techniques": named(TECHNIQUES, techniques),
        "grids": digits.reshape(-1, *shape),
        "candidates": mask(by_kind[:, 0], size),
        "place": mask(by_kind[:, 1], size),
        "eliminate": mask(by_kind[:, 2], size),
    }
