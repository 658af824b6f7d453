// The options of each call.

import type { FixedVariant, Level, Symmetry, Technique, Variant } from "./ids.js";

/** A call that has no options refuses any, as the others refuse an unknown one. */
export type NoOptions = Record<string, never>;

export interface ReadOptions {
  /** The rules of lines, grids and JSON that states none. By default they are classic. */
  variant?: FixedVariant;
  /** The column of a table that holds the puzzles, from 1. By default it is detected. */
  column?: number;
  /** Gives a damaged puzzle an entry that says so. Without it, the first one rejects the call. */
  keepInvalid?: boolean;
}

/** One of `level`, `needs`, `symmetry` and `minimal` is required. */
export interface GenerateOptions {
  /** `extreme` is for classic puzzles only, and some variants lack other levels too. */
  level?: Level;
  /** The same options and number give the same puzzle in every release. By default it is random. */
  number?: number;
  variant?: Variant;
  /** In place of a level: simpler techniques get stuck, and with this one they finish. */
  needs?: Technique;
  /** By default `half-turn`, but `none` with `minimal`. */
  symmetry?: Symmetry;
  /** Leaves no single given that could be removed. */
  minimal?: boolean;
}

export interface SolveOptions {
  /** Takes the first solution found, without proving it the only one. */
  first?: boolean;
}

export interface CountOptions {
  /** Where counting stops; 100,000 by default. */
  limit?: number;
}

export interface GradeOptions {
  /** Adds `seconds`. */
  estimate?: boolean;
  /** Adds `rating`. */
  rating?: boolean;
}

/** How sentences are worded. */
export interface VoiceOptions {
  /** English by default, whatever the locale. */
  language?: "en" | "ko";
  /** Names a cell `row 3 column 7`, which is the default, `r3c7` or `C7`. */
  cells?: "words" | "rc" | "letters";
}

export interface TraceOptions {
  /** Searches for the path with the least reading. */
  short?: boolean;
  /** Allows the uniqueness techniques, if the givens alone have one solution. */
  assumeUnique?: boolean;
}

export interface ExplainOptions extends TraceOptions, VoiceOptions {
  /** `eureka` adds the path in the forums' notation. */
  style?: "words" | "eureka";
}

export interface DrawOptions extends VoiceOptions {
  /** Shows the candidates of every empty cell. */
  candidates?: boolean;
  /** Shows what `hint` says: a board for each of its steps, or the mistakes. */
  hint?: boolean;
  /** Shows this step of `explain`, from 1, on the board as it is then. */
  step?: number;
}

export interface VerifyOptions {
  /** Accepts steps that leave cells empty, as those of `hint` do. */
  partial?: boolean;
}
