// Times Interactive Sudoku Solver on each line of a file: reading the puzzle, and proving its solution
// unique. It prints the seconds and the solution. Usage: node time_iss.mjs FOLDER FILE

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const [folder, file] = process.argv.slice(2);
const { buildSolver } = await import(pathToFileURL(resolve(folder, 'tools/lib/puzzle_runner.js')));

function time(puzzle) {
  const start = performance.now();
  const { internal, geometry } = buildSolver(puzzle);
  const solutions = [];
  internal.run({ maxSolutions: 2 }, (grid) => solutions.push(grid.slice()));
  const seconds = (performance.now() - start) / 1000;
  if (solutions.length !== 1) throw new Error(`${solutions.length} solutions: ${puzzle}`);
  const cells = solutions[0].slice(0, geometry.numRows * geometry.numCols);
  return `${seconds} [${Array.from(cells, (bit) => 1 + Math.log2(bit))}]`;
}

// The first pass warms up the compiler.
const puzzles = readFileSync(file, 'utf8').trim().split('\n');
puzzles.forEach(time);
console.log(puzzles.map(time).join('\n'));
