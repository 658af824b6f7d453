// Reading and writing.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { read, solve, write } from "hanbeon";
import { HARD, KILLER, inSource, printed, run } from "./cli.js";

const rows = HARD.puzzle.match(/.{9}/g);

test("every sample file is read as the command line reads it", async () => {
  for (const folder of ["crates/cli/tests/inputs", "fuzz/seeds"]) {
    for (const name of readdirSync(inSource(folder))) {
      const bytes = readFileSync(inSource(`${folder}/${name}`));
      const expected = printed("convert --to json", bytes);
      const entries = await read(bytes, { keepInvalid: true });
      const asJson = async ({ error, message, ...entry }) =>
        error ? { error, message } : JSON.parse((await write(entry, "json")).text);
      assert.deepEqual(await Promise.all(entries.map(asJson)), expected, name);
    }
  }
});

test("each format is written as the command line writes it", async () => {
  const two = [HARD.puzzle, HARD.puzzle.replace(".", "+1")];
  for (const format of ["line", "grid", "pencilmarks", "opensudoku", "csv", "sudokupad", "iss"]) {
    const { stdout } = run(`convert --to ${format}`, two.join("\n"));
    assert.equal((await write(two, format)).text, stdout);
  }
  await assert.rejects(write([HARD, KILLER], "sdk"), {
    code: "unsupported",
    message: /cannot hold/,
  });
});

test("a puzzle may come in any form", async () => {
  const digits = rows.map((row) => [...row].map((cell) => Number(cell) || 0));
  const bytes = new TextEncoder().encode(`junk${HARD.puzzle}`).subarray(4);
  for (const input of [
    HARD,
    (await read(HARD.puzzle))[0],
    rows.join("\r\n"),
    rows,
    digits,
    digits.flat(),
    digits.map((row) => row.map((digit) => digit || null)),
    bytes,
    bytes.slice().buffer,
    new Blob([bytes]),
    Buffer.from(`\ufeff${HARD.puzzle}`, "utf16le"),
    `# half an emoji: \ud83d\n${HARD.puzzle}`,
  ]) {
    assert.deepEqual(await solve(input), { puzzle: HARD.puzzle, solution: HARD.solution });
  }
});

test("rules beside the cells are obeyed or refused", async () => {
  const [x] = printed("generate --variant x --level easy --number 1");
  assert.equal((await solve({ puzzle: x.givens, variant: "x" })).solution, x.solution);
  assert.equal((await solve((await read(x.givens, { variant: "x" }))[0])).solution, x.solution);
  await assert.rejects(solve("1.....2..3.....4"), {
    message: /`read\(input, { variant: "4x4" }\)`/,
  });
  await assert.rejects(solve({ ...HARD, "anti-bishop": true }), { message: /anti-bishop/ });
});

test("nothing is dropped without a word", async () => {
  const list = `${HARD.puzzle}\n${HARD.puzzle.slice(1)}\n55${".".repeat(79)}\n`;
  const message = "80 cells, expected 81";
  await assert.rejects(read(list), { code: "invalid", line: 2, message: `line 2: ${message}` });
  const [, damaged, clashing] = await read(list, { keepInvalid: true });
  assert.deepEqual(damaged, { error: "invalid", message, line: 2 });
  assert.match(clashing.warnings[0], /two 5s in row 1/);

  await assert.rejects(solve(`${HARD.puzzle}\n`.repeat(2)), { line: 2, message: /second puzzle/ });
  await assert.rejects(read(""), { code: "invalid", message: /no puzzle found/ });
  await assert.rejects(read(new Uint8Array(1000)), { code: "invalid" });

  const inputs = [KILLER, rows.join("\n"), Buffer.from(HARD.puzzle), "junk", HARD];
  await assert.rejects(write(inputs, "json"), { message: /^input\[3\], line 1: no puzzle/ });
  const errors = (await read(inputs, { keepInvalid: true })).map(({ error }) => error);
  assert.deepEqual(errors, [undefined, undefined, undefined, "invalid", undefined]);

  const titled = { size: 9, rules: ["boxes"], givens: HARD.puzzle, title: "제목" };
  assert.deepEqual(await read(titled), [{ puzzle: titled, line: 1 }]);
});

test("doubts about an imported puzzle reach the caller", async () => {
  const cell = (symbol) => (symbol === "." ? {} : { value: Number(symbol), given: true });
  const grid = rows.map((row) => [...row].map(cell));
  const imported = { size: 9, grid, solution: Array(81).fill(1), fogofwar: ["R1C1"] };
  const { note, warnings } = await solve(imported);
  assert.match(note, /disagrees with its embedded solution/);
  assert.match(warnings.join(), /fog/);
  assert.deepEqual((await read(imported))[0].warnings, [...warnings, note]);
  assert.equal((await write(imported, "line")).warnings.at(-1), `line 1: ${note}`);
});
