"""The exceptions. The native module raises them too."""


class Error(ValueError):
    """The base of every exception that Hanbeon defines."""


class InvalidError(Error):
    """Two digits clash, or an argument has a value that cannot be used."""


class ReadError(InvalidError):
    """A text or a file is malformed, or holds no puzzle.

    Attributes:
        reason: What is wrong.
        line: The line of the fault, from 1, if it has one.
        source: The name of the file, if it has one.
    """

    def __init__(self, reason: str, line: int | None = None, source: str | None = None) -> None:
        super().__init__(reason, line, source)
        self.reason, self.line, self.source = reason, line, source

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else None
        place = ", ".join(filter(None, [self.source, line]))
        return f"{place}: {self.reason}" if place else self.reason


class NoSolutionError(Error):
    """No two digits clash, but the grid cannot be completed."""


class MultipleSolutionsError(Error):
    """The puzzle has more than one solution."""


class UndecidedError(Error):
    """A search reached its limit, which is a count of work and the same on every machine."""


class UnsupportedError(Error):
    """A format, the rating or the canonical form is not for the rules of this puzzle."""


class ReadWarning(UserWarning):
    """A puzzle was skipped, or its rules were inferred or may not all have been read."""
