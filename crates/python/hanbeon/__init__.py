"""Generate, solve, grade and explain Sudoku.

>>> import hanbeon
>>> puzzle = hanbeon.generate("hard", 4711)
>>> puzzle.grade().level
'hard'

A `Puzzle` answers for itself, and `hanbeon.batch` for many at once in NumPy arrays. Levels and
techniques are plain strings. Rows, columns and digits count from 1.
"""

from . import _native, batch
from ._errors import (
    Error,
    InvalidError,
    MultipleSolutionsError,
    NoSolutionError,
    ReadError,
    ReadWarning,
    UndecidedError,
    UnsupportedError,
)
from ._puzzle import Puzzle, convert, generate, parse, read
from ._results import LEVELS, TECHNIQUES, Grade, Judgement, Mark, Trace, Verification
from ._steps import Explanation, Hint, Step, verify

__version__: str = _native.VERSION

__all__ = [
    "LEVELS",
    "TECHNIQUES",
    "Error",
    "Explanation",
    "Grade",
    "Hint",
    "InvalidError",
    "Judgement",
    "Mark",
    "MultipleSolutionsError",
    "NoSolutionError",
    "Puzzle",
    "ReadError",
    "ReadWarning",
    "Step",
    "Trace",
    "UndecidedError",
    "UnsupportedError",
    "Verification",
    "batch",
    "convert",
    "generate",
    "parse",
    "read",
    "verify",
]

# Pickles and tracebacks then name the public place, so the private modules are free to change.
for _public in map(globals().get, __all__):
    if isinstance(_public, type):
        _public.__module__ = __name__
