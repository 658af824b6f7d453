"""Solves a file's puzzles from an array twice, writes the solutions, and prints both times."""

import sys
import time
from pathlib import Path

import hanbeon

source, target, threads, dtype = sys.argv[1:]
puzzles = hanbeon.batch.read(source).astype(dtype)


def solve() -> hanbeon.batch.Solutions:
    start = time.perf_counter()
    solutions = hanbeon.batch.solve(puzzles, threads=int(threads))
    print(time.perf_counter() - start)
    return solutions


# The second call gets the memory that the first has freed, as the command line's file does.
solve()
solutions = solve()
Path(target).write_text("\n".join(hanbeon.batch.lines(solutions.grids)) + "\n", newline="\n")
sys.exit(not solutions.ok.all())
