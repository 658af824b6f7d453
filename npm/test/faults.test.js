// Wrong arguments, and a module that stops.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HanbeonError, count, explain, generate, judge, rate, read, solve, write } from "hanbeon";
import { HARD } from "./cli.js";

// It has to come first, while no module is loaded.
test("calls share one start, and a trap costs only its own call", async ({ mock }) => {
  const { instantiate } = WebAssembly;
  const compile = mock.method(WebAssembly, "compile");
  const starts = mock.method(WebAssembly, "instantiate");
  // Without the line end that the script writes, the module panics.
  starts.mock.mockImplementationOnce(async (module) => {
    const { exports } = await instantiate(module);
    return { exports: { ...exports, call: () => (exports.reserve(1), exports.call()) } };
  });
  const [first, ...others] = await Promise.allSettled([solve(HARD), solve(HARD), solve(HARD)]);
  assert.equal(first.reason.code, "crash");
  assert.ok(first.reason.cause instanceof WebAssembly.RuntimeError);
  for (const { value } of others) assert.equal(value.solution, HARD.solution);
  assert.deepEqual([compile.mock.callCount(), starts.mock.callCount()], [1, 2]);
});

test("a wrong argument is named", async () => {
  const circle = {};
  circle.puzzle = circle;
  for (const [call, message] of [
    [() => solve(), /input must be a string.*not undefined/],
    [() => solve(5), /not 5/],
    [() => solve(Promise.resolve(HARD)), /`await` missing/],
    [() => solve({ ...HARD, cages: new Set([1]) }), /plain data, not a Set/],
    [() => solve([Infinity]), /plain data, not Infinity/],
    [() => write([HARD, undefined], "line"), /input\[1\] must be/],
    [() => rate(HARD, { variant: "x" }), /no option `variant`; this call has none/],
    [() => solve(circle), /plain data/],
    [() => solve(HARD, 0), /options must be an object, not 0/],
    [() => solve(HARD, { variant: "x" }), /no option `variant`, only first/],
    [() => solve(HARD, { first: "yes" }), /`first` must be true or false, not "yes"/],
    [() => explain(HARD, { lang: "ko" }), /no option `lang`, only language/],
    [() => count(HARD, { limit: NaN }), /`limit` .* not NaN/],
    [() => count(HARD, { limit: -1 }), /`limit` must be a whole number from 1 .* not -1/],
    [() => count(HARD, { limit: 1.5 }), /not 1.5/],
    [() => generate("hard"), /options must be an object, not a String/],
    [() => generate(), /`level` or `needs`/],
    [() => generate({ level: "Hard" }), /one of easy, medium/],
    [() => generate({ level: "hard", number: 2 ** 32 + 1 }), /`number` must be/],
    [() => generate({ level: "hard", variant: "4x4" }), /4x4/],
    [() => generate({ level: "hard", needs: "x-wing" }), /not both/],
    [() => generate({ needs: "x-wing", variant: "x" }), /classic puzzles only/],
    [() => judge(HARD, { place: [1, 1, 1] }), /moves must be an array/],
    [() => judge(HARD, [{ place: [1, 1, 1] }, [1, 1, 1]]), /moves\[1\] must be/],
    [() => read(HARD, { column: 0 }), /`column` must be/],
    [() => write(HARD), /name a format/],
    [() => write(HARD, "pdf"), /one of line, grid/],
  ]) {
    const result = call();
    await assert.rejects(result, HanbeonError);
    await assert.rejects(result, { code: "usage", message });
  }
});

test("a call takes its arguments as they are when it is made", async () => {
  const [options, bytes] = [{ level: "hard", number: 4711 }, Buffer.from(HARD.puzzle)];
  const results = Promise.all([generate(options), solve(bytes)]);
  options.number = 1;
  bytes.fill(0);
  for (const { solution } of await results) assert.equal(solution, HARD.solution);
});
