// The built site against MDN's data on the oldest supported browsers, which cannot be run here.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { type CssNode, generate, parse, walk } from "@eslint/css-tree";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { expect, test } from "@playwright/test";
import { inRepo } from "./cli";

// One worker runs all of these, and loads the data once.
test.describe.configure({ mode: "default" });
const data = (): CompatData => createRequire(import.meta.url)("@mdn/browser-compat-data");

const SITE = inRepo("crates/cli/site/");
const OLDEST = JSON.parse(readFileSync(inRepo("xtask/browsers/oldest.json"), "utf8"));

/** Without these, nothing is lost but polish. */
const POLISH = [
  "-webkit-tap-highlight-color",
  "::-moz-range-thumb",
  "::-webkit-slider-thumb",
  "@page",
  "content-visibility",
  "cursor",
  "forced-color-adjust",
  "resize",
  "size",
];

/** Calls that only share their name with something that the oldest browsers lack, or never run. */
const HARMLESS = ["handle", "inspect", "respond"];

/** MDN's names for the families of units that start so. */
const UNITS: Record<string, string> = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};

/** LLVM's names for what the wasm may use, and MDN's. */
const WASM: Record<string, string> = {
  "bulk-memory": "bulk-memory-operations",
  "bulk-memory-opt": "bulk-memory-operations",
  "call-indirect-overlong": "reference-types",
  multivalue: "multi-value",
  "mutable-globals": "api.Global",
  "nontrapping-fptoint": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
  simd128: "fixed-width-SIMD",
};

function siteFiles(ending: string) {
  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => name.endsWith(ending));
  expect(files).not.toEqual([]);
  return files.map((name) => [name, readFileSync(SITE + name)] as const);
}

const at = (path: string): Identifier | undefined =>
  path.split(".").reduce((parent, name) => parent?.[name], data() as unknown as Identifier);

/** Every entry below these, by its own name. */
function byName(...roots: string[]) {
  const entries = new Map<string, Identifier[]>();
  const visit = (parent: Identifier) => {
    for (const [key, entry] of Object.entries(parent)) {
      if (key === "__compat") continue;
      const name = key.replace(/_static$/, "");
      entries.set(name, [...(entries.get(name) ?? []), entry as Identifier]);
      visit(entry as Identifier);
    }
  };
  roots.forEach((root) => visit(at(root)!));
  return entries;
}

/** Whether all the oldest browsers have it, if need be under one of these prefixes. */
function isSupported(entry?: Identifier, prefixes: string[] = []) {
  const number = (version: unknown) => Number.parseFloat(`${version}`.replace("≤", ""));
  return Object.entries<number>(OLDEST).every(([browser, oldest]) =>
    [entry?.__compat?.support[browser as "chrome"] ?? []].flat().some((support) => {
      const isPlain = !support.flags && !support.alternative_name;
      const isRemoved = number(support.version_removed) <= oldest;
      const isNamed = !support.prefix || prefixes.includes(support.prefix);
      return isPlain && isNamed && !isRemoved && number(support.version_added) <= oldest;
    }),
  );
}

const unprefixed = (property: string) => property.replace(/^-(webkit|moz)-/, "");

function lackingInStyles(css: string) {
  const [lacking, types] = [new Set<string>(), byName("css.types", "css.properties")];
  const need = (name: string, path: string, prefixes?: string[]) =>
    isSupported(at(`css.${path}`), prefixes) || lacking.add(name);
  const needIfListed = (name: string, path: string) => at(`css.${path}`) && need(name, path);

  walk(parse(css, { parseCustomProperty: true }), function (node: CssNode) {
    const property = (node.type === "Declaration" ? node : this.declaration)?.property;
    const hasTwin = (prefix: string) =>
      this.block!.children.some((each) =>
        generate(each).startsWith(`${prefix}${unprefixed(property!)}:`),
      );
    switch (node.type) {
      case "Declaration": {
        if (node.property.startsWith("--")) break;
        const name = unprefixed(node.property);
        const descriptor = `at-rules.${this.atrule?.name}.${name}`;
        const path = !this.rule && at(`css.${descriptor}`) ? descriptor : `properties.${name}`;
        need(node.property, path, ["-webkit-", "-moz-"].filter(hasTwin));
        break;
      }
      case "Identifier":
        // MDN does not list the values of a prefixed twin.
        if (property && !hasTwin("-webkit-"))
          needIfListed(`${property}: ${node.name}`, `properties.${property}.${node.name}`);
        else if (!property && ["not", "or"].includes(node.name) && this.atrule?.name === "media")
          need(`@media ${node.name}`, "at-rules.media.or_syntax");
        break;
      case "Function":
        if (types.get(node.name)?.some((entry) => isSupported(entry)) === false)
          lacking.add(`${node.name}()`);
        break;
      case "Dimension":
        needIfListed(node.unit, `types.length.${UNITS[node.unit.slice(0, 2)] ?? node.unit}`);
        break;
      case "PseudoClassSelector":
        need(`:${node.name}`, `selectors.${node.name}`);
        break;
      case "PseudoElementSelector":
        need(`::${node.name}`, `selectors.${node.name}`);
        break;
      case "NestingSelector":
        need("&", "selectors.nesting");
        break;
      case "Atrule":
        need(`@${node.name}`, `at-rules.${node.name}`);
        break;
      case "FeatureRange":
        need("@media range", "at-rules.media.range_syntax");
        break;
      case "Feature":
        needIfListed(node.name, `at-rules.media.${node.name.replace(/^(min|max)-/, "")}`);
        if (node.name.endsWith("aspect-ratio") && !/:\d+\/\d+\)$/.test(generate(node)))
          need("@media ratio as a number", "types.ratio.number_value");
        break;
      case "Raw":
        if (node.value.trim()) lacking.add(`unreadable: ${node.value}`);
    }
  });
  return [...lacking].filter((name) => !POLISH.includes(name.split(": ")[0]));
}

/** Types are not known here, so a name counts as lacking only if everything of that name is. */
function lackingInScript(script: string) {
  const members = byName("api", "javascript.builtins", "webassembly.api");
  const called = new Set([...script.matchAll(/(?:\.|new )(\w+)\(/g)].map(([, name]) => name));
  HARMLESS.forEach((name) => called.delete(name));
  return [...called].filter(
    (name) => members.get(name)?.some((each) => isSupported(each)) === false,
  );
}

test("the oldest browsers know the site's CSS", () => {
  for (const [name, css] of siteFiles(".css")) {
    expect.soft(lackingInStyles(css.toString()), name).toEqual([]);
  }
});

test("the oldest browsers have what the site's scripts and wasm use", () => {
  for (const [name, script] of siteFiles(".js")) {
    expect.soft(lackingInScript(script.toString()), name).toEqual([]);
  }
  for (const [name, wasm] of siteFiles(".wasm")) {
    const [section] = WebAssembly.Module.customSections(
      new WebAssembly.Module(wasm),
      "target_features",
    );
    const features = Buffer.from(section)
      .toString()
      .match(/[a-z][a-z\d-]+/g)!;
    const lacking = features.filter((each) => !isSupported(at(`webassembly.${WASM[each]}`)));
    // The studio falls back from this module to a plain build.
    expect.soft(lacking, name).toEqual(name === "analyst_simd_bg.wasm" ? ["simd128"] : []);
  }
  const needs = [
    "api.Worker.Worker.ecmascript_modules",
    "html.elements.dialog",
    "http.headers.Content-Security-Policy.script-src.wasm-unsafe-eval",
  ];
  expect(needs.filter((path) => !isSupported(at(path)))).toEqual([]);
});

test("newer features are noticed", () => {
  for (const [css, feature] of [
    ["a{--ink:light-dark(red,blue)}", "light-dark()"],
    ["a{fill:color-mix(in srgb,red,blue)}", "color-mix()"],
    ["a{text-wrap:balance}", "text-wrap"],
    ["a{user-select:none}", "user-select"],
    ["a{text-decoration:underline wavy}", "text-decoration: wavy"],
    ["a{height:2lh}", "lh"],
    ["a{& b{top:0}}", "&"],
    ["a:popover-open{top:0}", ":popover-open"],
    ["@starting-style{a{top:0}}", "@starting-style"],
    ["@media (width<9px){a{top:0}}", "@media range"],
    ["@media not (min-width:9px){a{top:0}}", "@media not"],
    ["@media (not (min-width:9px)) and (hover){a{top:0}}", "@media not"],
    ["@media (max-aspect-ratio:1){a{top:0}}", "@media ratio as a number"],
  ]) {
    expect.soft(lackingInStyles(css)).toContain(feature);
  }
  expect(lackingInScript("Promise.withResolvers();a.showPopover();a.map()")).toEqual([
    "withResolvers",
    "showPopover",
  ]);
});
