// What the calls give: the command line's JSON, with its keys.

import type { Level, Technique, Variant } from "./ids.js";
import type { Mark, Puzzle, PuzzleJson } from "./puzzle.js";

/** What every result about one puzzle has. It can be the input of another call. */
export interface Result {
  /** The input, as it was read. */
  puzzle: Puzzle;
  /** Says that an imported puzzle disagrees with its solution, or may have rules that were not read. */
  note?: string;
  /** What else the caller should know, such as which rules a drawing was taken for. */
  warnings?: string[];
}

/** A puzzle that was read. */
export interface Entry {
  puzzle: Puzzle;
  /** Where it starts in the input, from 1. */
  line: number;
  /** Digits that clash, and anything that may have been lost or guessed in reading. */
  warnings?: string[];
  error?: undefined;
}

/** What stands in the place of a damaged puzzle. */
export interface InvalidEntry {
  error: "invalid";
  message: string;
  /** The line at fault, from 1. */
  line: number;
}

export interface Written {
  /** The whole file, with its last line end. */
  text: string;
  /** Those of an {@link Entry}, each after its line. */
  warnings?: string[];
}

interface Numbered {
  level: Level;
  number: number;
  solution: string;
  needs?: Technique;
}

export interface GeneratedClassic extends Numbered {
  /** The 81 cells, with `.` for a blank. */
  puzzle: string;
  variant?: undefined;
}

/** A variant is puzzle JSON itself. */
export interface GeneratedVariant extends Numbered, PuzzleJson {
  variant: Exclude<Variant, "classic">;
}

export type Generated = GeneratedClassic | GeneratedVariant;

export interface Solution extends Result {
  /** The full grid, on one line. */
  solution: string;
}

export interface Count extends Result {
  count: number;
  /** Whether counting stopped at its limit, so that there may be more. */
  limit_reached: boolean;
}

export interface Grade extends Result {
  level: Level;
  /** The techniques below the extreme level that it uses, easiest first. */
  techniques: Technique[];
  /** How long a typical player takes. If it is `null`, `warnings` says why. */
  seconds?: number | null;
  /** The number on Sudoku Explainer's scale. If it is `null`, `warnings` says why. */
  rating?: number | null;
}

export interface Rating extends Result {
  /** The number on Sudoku Explainer's scale, from 1.0 to about 12. */
  rating: number;
}

export interface Canonical extends Result {
  /** The line that all puzzles share which differ only by moving lines and relabelling digits. */
  canonical: string;
}

/** Why a step follows. Each kind of proof has some of these keys. */
export interface Proof {
  /** The units that hold exactly one true mark, such as `R3N7`. */
  truths?: string[];
  /** The units that hold at most one. */
  links?: string[];
  /** Whether they are checked by counting. */
  count?: boolean;
  /** In a proof from uniqueness, the deadly pattern. */
  deadly?: Mark[];
  /** The clues that act besides: places in the puzzle's `clues`, or names such as `K3`. */
  clues?: (number | string)[];
  /** Sums that follow from houses and those clues. */
  equations?: { houses: string[]; cells: string[]; weights: number[]; total: number }[];
  /** The whole of a proof by the rule of 45. */
  sum?: { houses: string[]; cages: string[] };
}

export interface Step {
  technique: Technique;
  /** The marks that are shown to be true. */
  place: Mark[];
  /** The marks that are shown to be false. */
  eliminate: Mark[];
  /** Whether it holds only if the givens have one solution. */
  assumes_unique?: boolean;
  proof: Proof;
  /** The same in words. */
  text: string;
}

/** It has `steps` or `mistakes`, never both. */
export interface Hint extends Result {
  /** The way to the next digit, which the last step places. It is empty if there is none. */
  steps?: Step[];
  /** Wrong entries, then true digits that were removed. */
  mistakes?: Mark[];
  /** A line for each mistake, or why there is no step. */
  text?: string;
}

export interface Explanation extends Result {
  /** The level of the hardest step. */
  level: Level;
  /** Whether the steps fill the grid. If not, `text` says so. */
  solved: boolean;
  steps: Step[];
  text?: string;
  /** In the style `eureka`, the puzzle and its path as a forum post. */
  eureka?: string;
}

/** A step without its sentence and proof, and the position before it. Cells go in reading order. */
export interface TracedStep extends Pick<Step, "technique" | "place" | "eliminate"> {
  /** The digit of each cell, or 0. */
  digits: number[];
  /** The candidates of each cell, in which bit 0 is the digit 1. A filled cell has none. */
  candidates: number[];
}

export interface Trace extends Result, Pick<Explanation, "level" | "solved"> {
  steps: TracedStep[];
}

export interface Judgement {
  /** An `early` move is true but does not follow yet, a `known` one changes nothing, and an `invalid` one is off the grid. */
  verdict: "follows" | "early" | "wrong" | "known" | "invalid";
  /** What it follows by. */
  technique?: Technique;
}

export interface Judgements extends Result {
  /** One for each move, in order. */
  moves: Judgement[];
  /** The position's mistakes, as `hint` lists them. The moves are judged without them. */
  mistakes?: Mark[];
}

/** With the option `hint` or `step`, it also has what the picture shows. */
export interface Drawing extends Hint {
  /** A document that needs no font or style sheet. */
  svg: string;
}

export interface Verdict {
  /** The puzzle, as the explanation gave it. */
  puzzle?: Puzzle;
  /** Whether every step is proved, and the steps go far enough. If not, `message` says why. */
  valid: boolean;
  /** How many steps were accepted. */
  checked: number;
  message?: string;
  /** The number of the step that was turned down, from 1. */
  bad_step?: number;
  /** Marks that meet that step's proof, and yet stand beside the opposite of its conclusion. */
  counterexample?: Mark[];
  /** The numbers of the accepted steps that assume one solution. */
  uniqueness_steps?: number[];
  /** The numbers of those by the rule of 45. */
  sum_steps?: number[];
}
