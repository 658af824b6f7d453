// Minifies the scripts and styles that it is given, in syntax that the oldest browsers know.

import { readFileSync, writeFileSync } from "node:fs";
import * as esbuild from "esbuild";
import * as lightningcss from "lightningcss";

const { chrome, firefox, safari, safari_ios } = JSON.parse(
  readFileSync(new URL("oldest.json", import.meta.url), "utf8"),
);

function lowerScript(sourcefile, code) {
  const target = [`chrome${chrome}`, `firefox${firefox}`, `safari${safari}`, `ios${safari_ios}`];
  const options = { sourcefile, target, minify: true, charset: "utf8", logLevel: "warning" };
  if (!sourcefile.endsWith("start-page.js")) return esbuild.transformSync(code, options).code;
  // One plain script costs a first visit fewer requests, and can run before the first paint.
  const { sourcefile: entry, ...shared } = options;
  const joined = { bundle: true, format: "iife", external: ["./zoom.js*"], write: false };
  const define = { "import.meta.url": "location.href" };
  return esbuild.buildSync({ ...shared, ...joined, define, entryPoints: [entry] }).outputFiles[0]
    .text;
}

function lowerStyles(filename, code) {
  const versions = Object.entries({ chrome, firefox, safari, ios_saf: safari_ios });
  const encoded = (version) => (Math.floor(version) << 16) | (Math.round((version % 1) * 10) << 8);
  const targets = Object.fromEntries(versions.map(([name, version]) => [name, encoded(version)]));
  const MediaQuery = (query) => ({ ...query, condition: withPlainBounds(query.condition) });
  const options = { filename, code, targets, minify: true, visitor: { MediaQuery } };
  return lightningcss.transform(options).code;
}

/**
 * Lightning CSS would write `width < 9px` as `not (min-width: 9px)`, and the ratio `1 / 1` as `1`.
 * Safari before 16.4 reads neither, and the page would have no layout.
 */
function withPlainBounds(condition) {
  if (condition?.type === "operation") {
    return { ...condition, conditions: condition.conditions.map(withPlainBounds) };
  }
  const feature = condition?.value;
  if (feature?.type === "range") {
    return {
      ...condition,
      value: { ...feature, ...inclusive(feature.operator, feature.value, 1) },
    };
  }
  if (feature?.type === "interval") {
    const { operator: startOperator, value: start } = inclusive(
      feature.startOperator,
      feature.start,
      -1,
    );
    const { operator: endOperator, value: end } = inclusive(feature.endOperator, feature.end, 1);
    return { ...condition, value: { ...feature, startOperator, start, endOperator, end } };
  }
  return condition;
}

/** Moves a strict bound by less than any two windows differ. `side` is -1 left of the operator. */
function inclusive(operator, bound, side) {
  const step = side * ({ "less-than": -1, "greater-than": 1 }[operator] ?? 0);
  const value = structuredClone(bound);
  if (value.type === "ratio") value.value = [value.value[0] * 1e4 + step, value.value[1] * 1e4];
  else if (step) value.value.value.value += step * 0.02;
  return { operator: step ? `${operator}-equal` : operator, value };
}

for (const path of process.argv.slice(2)) {
  const lower = { js: lowerScript, css: lowerStyles }[path.split(".").pop()];
  writeFileSync(path, lower(path, readFileSync(path)));
}
