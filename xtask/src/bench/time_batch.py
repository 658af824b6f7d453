"""Solves a file's puzzles from an array, writes the solutions, and prints the call's seconds."""

import sys
import time
from pathlib import Path

import hanbeon

source, target, threads, dtype = sys.argv[1:]
puzzles = hanbeon.batch.read(source).astype(dtype)
start = time.perf_counter()
solutions = hanbeon.batch.solve(puzzles, threads=int(threads))
is_solved = solutions.ok.all()
print(time.perf_counter() - start)
Path(target).write_text("\n".join(hanbeon.batch.lines(solutions.grids)) + "\n", newline="\n")
sys.exit(not is_solved)
