// The npm package's calls in a page and a worker, from another origin.

import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { HARD, hanbeon, inRepo } from "./cli";
import { type Hosts, test } from "./package-host";

/** The result of a call, or the code and message of its error. */
const call = (page: Page, hosts: Hosts, name: string, ...args: unknown[]) =>
  page.evaluate(
    async ({ url, name, args }) => {
      const result = (await import(url))[name](...args);
      return result.catch(({ code, message }: Record<string, string>) => ({ code, message }));
    },
    { url: `${hosts.library}index.js`, name, args },
  );

const heavy = (hosts: Hosts) => hosts.served.filter((name) => !name.endsWith(".js"));

test("each heavy part is fetched once, by the first call that needs it", async ({
  page,
  hosts,
}) => {
  const ask = call.bind(null, page, hosts);
  await page.goto("/");
  await page.evaluate((url) => import(url).then(() => {}), `${hosts.library}index.js`);
  expect(heavy(hosts)).toEqual([]);

  const [solved, graded, killer] = await Promise.all([
    ask("solve", HARD.puzzle),
    ask(
      "grade",
      [...HARD.puzzle].map((cell) => Number(cell) || 0),
    ),
    ask("generate", { variant: "killer", level: "easy", number: 1 }),
  ]);
  expect(solved.solution).toBe(HARD.solution);
  expect(graded).toEqual(hanbeon("grade", HARD.puzzle));
  expect((await ask("solve", await ask("solve", killer))).solution).toBe(killer.solution);
  expect(heavy(hosts)).toEqual(["wasm/core.wasm"]);

  expect(await ask("explain", solved)).toEqual(hanbeon("explain", HARD.puzzle));
  expect(heavy(hosts).slice(1)).toEqual(["wasm/steps.wasm"]);

  const { puzzle: link } = hanbeon("convert", HARD.puzzle, "--to", "sudokupad");
  expect((await ask("solve", link)).solution).toBe(HARD.solution);
  expect((await ask("draw", link)).svg).toMatch(/^<svg/);
  expect(heavy(hosts).slice(2)).toEqual(["wasm/formats.wasm", "fonts/print-regular.otf"]);
});

test("a failed download costs only its own call", async ({ page, hosts }) => {
  await page.goto("/");
  hosts.missing.add("wasm/core.wasm");
  expect(await call(page, hosts, "solve", HARD.puzzle)).toEqual({
    code: "load",
    message: expect.stringMatching(/wasm\/core\.wasm.*404/),
  });
  hosts.missing.clear();
  expect((await call(page, hosts, "solve", HARD.puzzle)).solution).toBe(HARD.solution);
});

test("the manual's page and worker run", async ({ page, hosts }) => {
  const [, section] = readFileSync(inRepo("docs/javascript.md"), "utf8").split("\n## In a browser");
  const example = (language: string) =>
    new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s")
      .exec(section)![1]
      .replaceAll("./hanbeon/", hosts.library);
  hosts.files.set("/", example("html")).set("/worker.js", example("js"));
  await page.goto("/");
  const { rating } = hanbeon("grade", "--rating", HARD.puzzle);
  await expect(page.locator("output")).toHaveText(`${HARD.puzzle} is rated ${rating}`);
});
