// A program that has to compile against the installed package, with no types of the DOM or of Node.

import * as hanbeon from "hanbeon";
import type { ErrorCode, Level, Mark, PuzzleJson } from "hanbeon";

const classic = await hanbeon.generate({ level: "hard" });
const killer = await hanbeon.generate({ level: "easy", variant: "killer" });
classic.puzzle satisfies string;
killer satisfies PuzzleJson;

const explanation = await hanbeon.explain(killer, { short: true, language: "ko" });
explanation.steps[0].place satisfies Mark[];
(await hanbeon.verify(explanation)).valid satisfies boolean;
(await hanbeon.grade(explanation)).level satisfies Level;
(await hanbeon.judge(classic, [{ place: [1, 2, 3] }])).moves[0].verdict satisfies string;
(await hanbeon.write([classic, killer], "json")).text satisfies string;
await hanbeon.solve([[0, null, 3]]);

for (const entry of await hanbeon.read(new Uint8Array())) await hanbeon.solve(entry);
for (const entry of await hanbeon.read("", { keepInvalid: true })) {
  if (!entry.error) await hanbeon.solve(entry);
  // @ts-expect-error -- It may be damaged.
  entry.puzzle satisfies unknown;
}

export const codeOf = (error: unknown): ErrorCode | undefined =>
  error instanceof hanbeon.HanbeonError ? error.code : undefined;

// @ts-expect-error -- There is no such level.
await hanbeon.generate({ level: "evil" });
// @ts-expect-error -- A variant is puzzle JSON itself.
killer.puzzle satisfies unknown;
// @ts-expect-error -- The option is `language`.
await hanbeon.hint(classic, { lang: "ko" });
// @ts-expect-error -- It is not awaited.
await hanbeon.solve(hanbeon.generate({ level: "easy" }));
