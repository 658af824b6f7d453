// Each call against the command line.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as hanbeon from "hanbeon";
import { HARD, KILLER, inSource, printed, run } from "./cli.js";

const [THERMO] = printed("generate --variant thermo --level easy --number 2");
const [LARGE] = printed("generate --variant 16x16 --level easy --number 1");
const BLANK = HARD.puzzle.indexOf(".");
const [ROW, COLUMN] = [Math.floor(BLANK / 9) + 1, (BLANK % 9) + 1];
const RIGHT = Number(HARD.solution[BLANK]);
const WRONG = (RIGHT % 9) + 1;

const PUZZLES = {
  line: HARD.puzzle,
  killer: KILLER,
  thermo: THERMO,
  hexadecimal: LARGE.givens.replace(/\w/g, (letter) => (parseInt(letter, 36) - 10).toString(16)),
  "a wrong entry": HARD.puzzle.replace(".", `+${WRONG}`),
  "a lost candidate": `:0000:x:${HARD.puzzle}:${RIGHT}${ROW}${COLUMN}:::`,
  "several solutions": HARD.puzzle.replace(/[12]/g, "."),
  "a clash": `55${".".repeat(79)}`,
  "unread rules": { size: 4, rules: ["boxes"], givens: ".".repeat(16), rules_text: "Odd ones." },
};

const CALLS = [
  ["solve", {}, "solve"],
  ["solve", { first: true }, "solve --first"],
  ["count", { limit: 2 }, "count --limit 2"],
  ["grade", { estimate: true, rating: true }, "grade --estimate --rating"],
  ["hint", { language: "ko", cells: "rc" }, "hint --lang ko --cells rc"],
  ["explain", {}, "explain"],
];

async function assertSame(call, options, args, puzzle) {
  const [expected] = printed(args, puzzle);
  const result = hanbeon[call](puzzle, options);
  if (expected.error) {
    return assert.rejects(result, { code: expected.error, message: expected.message });
  }
  const { warnings = [], ...rest } = await result;
  assert.deepEqual(rest, expected, args);
  return warnings;
}

for (const [name, puzzle] of Object.entries(PUZZLES)) {
  test(`the calls agree with the commands on: ${name}`, async () => {
    for (const call of CALLS) await assertSame(...call, puzzle);
  });
}

test("the options of explain choose the same paths", async () => {
  const [rectangle] = printed("generate --needs unique-rectangle --number 1");
  const options = { short: true, style: "eureka" };
  await assertSame("explain", options, "explain --short --style eureka", HARD.puzzle);
  await assertSame("explain", { assumeUnique: true }, "explain --assume-unique", rectangle.puzzle);
});

test("numbers name the same puzzles", async () => {
  for (const options of [
    { level: "very-hard" },
    { level: "extreme" },
    { needs: "x-wing" },
    { variant: "jigsaw", level: "easy" },
    { variant: "kropki", level: "easy" },
    { level: "medium", symmetry: "mirror" },
    { minimal: true },
  ]) {
    const flags = Object.entries(options).map(([name, value]) => `--${name} ${value}`);
    const [expected] = printed(`generate --number 3 ${flags.join(" ").replace(" true", "")}`);
    const made = await hanbeon.generate({ ...options, number: 3 });
    assert.deepEqual(made, expected);
    assert.equal((await hanbeon.solve(made)).solution, made.solution);
  }
});

test("a random puzzle has its number", async () => {
  const made = await Promise.all([1, 2, 3].map(() => hanbeon.generate({ level: "easy" })));
  assert.notEqual(new Set(made.map(({ number }) => number)).size, 1);
  assert.deepEqual(made[0], await hanbeon.generate({ level: "easy", number: made[0].number }));
});

test("ratings and canonical forms are the same, or refused with the reason", async () => {
  assert.equal((await hanbeon.rate(HARD)).rating, printed("grade --rating", HARD)[0].rating);
  const [{ puzzle: canonical }] = printed("convert --to canonical", HARD);
  assert.deepEqual(await hanbeon.canonical(HARD), { puzzle: HARD.puzzle, canonical });
  await assert.rejects(hanbeon.rate(KILLER), { code: "unsupported", message: /classic 9x9/ });
  await assert.rejects(hanbeon.rate(PUZZLES["several solutions"]), { code: "multiple" });
  await assert.rejects(hanbeon.canonical(KILLER), {
    code: "unsupported",
    message: /no other rule/,
  });
  assert.match((await hanbeon.grade(KILLER, { rating: true })).warnings[0], /^no rating: /);
});

test("verify accepts an explanation, and names a forged step", async () => {
  const explanation = await hanbeon.explain(KILLER);
  assert.equal((await hanbeon.verify(JSON.stringify(explanation))).valid, true);
  const hint = await hanbeon.hint(HARD);
  assert.equal((await hanbeon.verify(hint)).valid, false);
  assert.equal((await hanbeon.verify(hint, { partial: true })).valid, true);

  explanation.steps[2].proof = explanation.steps.at(-1).proof;
  const verdict = await hanbeon.verify(explanation);
  assert.equal(verdict.bad_step, 3);
  assert.deepEqual([verdict], printed("verify -", explanation));
});

test("a trace has the steps of the explanation, and the position before each", async () => {
  const [{ steps }, traced] = [await hanbeon.explain(HARD), await hanbeon.trace(HARD)];
  const moves = ({ technique, place, eliminate }) => ({ technique, place, eliminate });
  assert.deepEqual(traced.steps.map(moves), steps.map(moves));
  assert.equal(traced.steps[0].digits.join(""), HARD.puzzle.replaceAll(".", "0"));
  const [[row, column, digit]] = steps.at(-1).place;
  assert.equal(traced.steps.at(-1).candidates[row * 9 + column - 10], 1 << (digit - 1));
});

test("moves are judged", async () => {
  const { steps } = await hanbeon.explain(HARD);
  const [[first], [last]] = [steps[0].place, steps.at(-1).place];
  const { moves } = await hanbeon.judge(HARD, [
    { place: first },
    { place: last },
    { eliminate: last },
  ]);
  const follows = { verdict: "follows", technique: steps[0].technique };
  assert.deepEqual(moves, [follows, { verdict: "early" }, { verdict: "wrong" }]);
  const offGrid = await hanbeon.judge(HARD, [{ place: [10, 1, 1] }, { eliminate: [1, -1, 1] }]);
  assert.deepEqual(offGrid.moves, [{ verdict: "invalid" }, { verdict: "invalid" }]);
});

test("a picture is the same file", async () => {
  run("draw --step 3 --candidates --lang ko -o step.svg", JSON.stringify(THERMO));
  const { svg, steps } = await hanbeon.draw(THERMO, { step: 3, candidates: true, language: "ko" });
  assert.equal(svg, readFileSync("step.svg", "utf8"));
  assert.equal(steps.length, 1);
});

test("the types name the ids that there are", () => {
  const source = readFileSync(inSource("npm/src/ids.ts"), "utf8");
  const union = (name) => source.match(`type ${name} =([^;]*)`)[1].match(/(?<=")[\w-]+(?=")/g);
  for (const [flag, ...types] of [
    ["generate --level", "Level"],
    ["generate --symmetry", "Symmetry"],
    ["generate --variant", "FixedVariant", "Variant"],
    ["solve --variant", "FixedVariant"],
    ["convert --to", "Format"],
    ["steps --technique", "Technique"],
  ]) {
    const ids = run(`${flag} ?`).stderr.match(/possible values: ([^\]]*)/)[1];
    assert.deepEqual(types.flatMap(union).sort(), ids.split(/,\s+/).sort());
  }
});
