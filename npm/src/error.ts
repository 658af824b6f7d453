/**
 * Why a call has no result.
 *
 * - `invalid`: the input cannot be read, or breaks a rule as it stands.
 * - `none`: the puzzle has no solution.
 * - `multiple`: it has more than one.
 * - `undecided`: a search reached its limit.
 * - `unsupported`: the format, the rating or the canonical form is not for these rules.
 * - `usage`: an argument or option is wrong.
 * - `load`: a file of the package could not be loaded. The next call tries again.
 * - `crash`: the WebAssembly stopped, as for want of memory. The next call starts it anew.
 */
export type ErrorCode =
  "invalid" | "none" | "multiple" | "undecided" | "unsupported" | "usage" | "load" | "crash";

/** What every call rejects with. */
export class HanbeonError extends Error {
  override readonly name = "HanbeonError";
  /** The cause, for programs. `message` has it for people. */
  readonly code: ErrorCode;
  /** The line of the input that is at fault, from 1. */
  declare readonly line?: number;

  constructor(code: ErrorCode, message: string, details: { line?: number; cause?: unknown } = {}) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }
}
