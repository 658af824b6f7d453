// The calls. Each passes its arguments to a wasm module, which is loaded when it is first needed.

import { inputOf, inputsOf, listOf, optionsOf } from "./arguments.js";
import { HanbeonError } from "./error.js";
import type { Format, Variant } from "./ids.js";
import { type Call, type Module, core, font, formats, steps } from "./modules.js";
import type * as options from "./options.js";
import type { Bytes, Input, Inputs, Move } from "./puzzle.js";
import type * as results from "./results.js";

export { type ErrorCode, HanbeonError } from "./error.js";
export type * from "./ids.js";
export type * from "./options.js";
export type * from "./puzzle.js";
export type * from "./results.js";

/** A call on one puzzle. `formats` is loaded only if the module cannot read that itself. */
async function about<T>(module: Module, call: Call, input: Input, load?: typeof font): Promise<T> {
  const { bytes, data, lengths } = await inputsOf(input);
  const attached = await load?.();
  const result = await module.ask<T>({ ...call, puzzle: data }, attached);
  if (result) return result;
  const handover = await formats.ask({ name: "handOver", extra: lengths }, bytes);
  return (await module.ask<T>({ ...call, handover }, attached))!;
}

/** A call on any number of puzzles. */
async function through<T>(call: Call, input: Inputs): Promise<T> {
  const { bytes, lengths } = await inputsOf(input);
  return (await formats.ask<T>({ ...call, extra: lengths }, bytes))!;
}

/** Every puzzle of a text or a file, in order. The content tells the format and the encoding. */
export function read(
  input: Inputs,
  options?: options.ReadOptions & { keepInvalid?: false },
): Promise<results.Entry[]>;
/** With `keepInvalid`, a damaged puzzle gets an entry with an `error`, and costs no other. */
export function read(
  input: Inputs,
  options?: options.ReadOptions,
): Promise<(results.Entry | results.InvalidEntry)[]>;
export async function read(input: Inputs, options?: options.ReadOptions) {
  return through({ name: "read", options: optionsOf(options) }, input);
}

/** The puzzles in another format. A puzzle that the format cannot hold rejects the call. */
export async function write(
  input: Inputs,
  format: Format,
  options?: options.NoOptions,
): Promise<results.Written> {
  if (typeof format !== "string") {
    throw new HanbeonError("usage", 'the second argument must name a format, such as "line"');
  }
  return through({ name: "write", options: { ...optionsOf(options), format } }, input);
}

/** A numbered classic puzzle, with its solution. */
export function generate(
  options: options.GenerateOptions & { variant?: "classic" },
): Promise<results.GeneratedClassic>;
/** A numbered puzzle of a variant, with its solution. */
export function generate(
  options: options.GenerateOptions & { variant: Exclude<Variant, "classic"> },
): Promise<results.GeneratedVariant>;
/** A numbered puzzle, with its solution. */
export function generate(options: options.GenerateOptions): Promise<results.Generated>;
export async function generate(options: options.GenerateOptions) {
  return core.ask({ name: "generate", options: optionsOf(options), extra: Math.random() });
}

/** The only solution. Rejects with the code `none` or `multiple` if there is no such thing. */
export async function solve(
  input: Input,
  options?: options.SolveOptions,
): Promise<results.Solution> {
  return about(core, { name: "solve", options: optionsOf(options) }, input);
}

/** The number of solutions, up to a limit. */
export async function count(input: Input, options?: options.CountOptions): Promise<results.Count> {
  return about(core, { name: "count", options: optionsOf(options) }, input);
}

/** The level of a puzzle that has one solution, and the techniques that it takes. */
export async function grade(input: Input, options?: options.GradeOptions): Promise<results.Grade> {
  return about(core, { name: "grade", options: optionsOf(options) }, input);
}

/** The rating of a classic puzzle. One above 10 takes seconds. */
export async function rate(input: Input, options?: options.NoOptions): Promise<results.Rating> {
  return about(core, { name: "rate", options: optionsOf(options) }, input);
}

/** The canonical form of the givens, for a grid up to 9x9 with boxes and no other rule. */
export async function canonical(
  input: Input,
  options?: options.NoOptions,
): Promise<results.Canonical> {
  return about(core, { name: "canonical", options: optionsOf(options) }, input);
}

/** The mistakes in a position, or if there are none, the way to the next digit. */
export async function hint(input: Input, options?: options.VoiceOptions): Promise<results.Hint> {
  return about(steps, { name: "hint", options: optionsOf(options) }, input);
}

/** The whole solution, step by step, with a proof and a sentence for each. */
export async function explain(
  input: Input,
  options?: options.ExplainOptions,
): Promise<results.Explanation> {
  return about(steps, { name: "explain", options: optionsOf(options) }, input);
}

/** The steps of `explain` without sentences or proofs, each with the position before it. */
export async function trace(input: Input, options?: options.TraceOptions): Promise<results.Trace> {
  return about(steps, { name: "trace", options: optionsOf(options) }, input);
}

/** Says of each move, on its own, whether it follows now, is true but early, or is wrong. */
export async function judge(
  input: Input,
  moves: readonly Move[],
  options?: options.NoOptions,
): Promise<results.Judgements> {
  const extra = listOf("the moves", moves);
  return about(steps, { name: "judge", options: optionsOf(options), extra }, input);
}

/** A position, a hint or a step as SVG. */
export async function draw(input: Input, options?: options.DrawOptions): Promise<results.Drawing> {
  return about(steps, { name: "draw", options: optionsOf(options) }, input, font);
}

/** Replays an explanation, or its JSON, with the proof checker alone. A bad one is not `valid`. */
export async function verify(
  explanation: results.Hint | string | Bytes,
  options?: options.VerifyOptions,
): Promise<results.Verdict> {
  const call = { name: "verify", options: optionsOf(options) };
  const { bytes } = await inputOf("the explanation", explanation);
  return (await formats.ask<results.Verdict>(call, bytes))!;
}
