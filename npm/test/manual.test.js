// The manual's examples. A comment after `console.log` is what it prints.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { format } from "node:util";
import { inSource } from "./cli.js";

// The browser tests run those from there on.
const [manual] = readFileSync(inSource("docs/javascript.md"), "utf8").split("\n## In a browser");
const readme = readFileSync("node_modules/hanbeon/README.md", "utf8");
const examples = [...(manual + readme).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
assert.ok(examples.length > 1);

for (const [index, code] of examples.entries()) {
  test(`example ${index + 1} prints what it says`, async ({ mock }) => {
    const log = mock.method(console, "log", () => {});
    writeFileSync(`example-${index}.js`, code);
    await import(`./example-${index}.js`);
    const said = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, text]) => text);
    assert.deepEqual(
      log.mock.calls.map((call) => format(...call.arguments)),
      said,
    );
  });
}
