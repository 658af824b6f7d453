// The binary that the package has to agree with, and the checkout's files.

import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const inSource = (path) => join(process.env.HANBEON_SOURCE, path);

export const run = (args, input) =>
  spawnSync(process.env.HANBEON, args.split(" "), { input, encoding: "utf8", env: {} });

/** The objects that a command prints. */
export function printed(args, input) {
  const text = input?.constructor === Object ? JSON.stringify(input) : input;
  const lines = run(`--json ${args}`, text).stdout.split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

export const [HARD] = printed("generate --level hard --number 4711");
export const [KILLER] = printed("generate --variant killer --level medium --number 7");
