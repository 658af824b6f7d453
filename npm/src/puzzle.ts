// Puzzles, as the calls take and give them.

/** A digit in a cell. All three count from 1. */
export type Mark = [row: number, column: number, digit: number];

/** A move that someone proposes: the digit goes in the cell, or it does not. */
export type Move = { place: Readonly<Mark> } | { eliminate: Readonly<Mark> };

/** A killer cage. Cells count from 0 in reading order. */
export interface Cage {
  sum: number;
  cells: number[];
}

/** Something drawn on or beside the grid, such as a `thermo`. Its kind says which fields it has. */
export interface Clue {
  kind: string;
  /** From 0, in reading order. */
  cells: number[];
  value?: number;
  digits?: number[];
  weights?: number[];
  pairs?: number[][];
  transitions?: number[][];
  accepting?: number[];
  label?: string;
}

/** A puzzle with its rules. */
export interface PuzzleJson {
  /** The number of rows, from 4 to 16. */
  size: number;
  /** Such as `boxes`, `diagonals` and `killer`, and the kinds of its clues. */
  rules: string[];
  /** The cells, with `.` for a blank and `+` before a player's entry. Above 9x9 digits are letters. */
  givens: string;
  /** A character for each cell, the same within a region. */
  regions?: string;
  cages?: Cage[];
  clues?: Clue[];
  /** Candidates that are ruled out. */
  removed?: Mark[];
  title?: string;
  author?: string;
  rules_text?: string;
}

/** A classic puzzle is a line of text, and any other is puzzle JSON. */
export type Puzzle = string | PuzzleJson;

/** The content of a file. The last is a `Blob` or a `File`, which only some programs have types for. */
export type Bytes =
  Uint8Array | ArrayBuffer | { size: number; arrayBuffer(): Promise<ArrayBuffer> };

/**
 * A puzzle, a result that holds one, its digits in rows or in one list, or the text or bytes of any
 * format that can be read.
 */
export type Input =
  | string
  | Partial<PuzzleJson>
  | { readonly puzzle: Puzzle }
  | readonly (number | null)[]
  | readonly (readonly (number | null)[])[]
  | Bytes;

/** An input with any number of puzzles, or an array of them. */
export type Inputs = Input | readonly Input[];
