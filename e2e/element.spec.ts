// <hanbeon-sudoku> from the installed package, in a page of another origin.

import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { violations } from "./axe";
import { EASY, HARD, hanbeon, inRepo, withDigit } from "./cli";
import { type Hosts, test } from "./package-host";

const MANUAL = readFileSync(inRepo("docs/javascript.md"), "utf8").split("## The element")[1];
const inManual = (language: string) => MANUAL.split(`\`\`\`${language}\n`)[1].split("```")[0];

const [FIRST, SECOND] = EASY.blanks;
/** Two moves from its end. */
const NEARLY = withDigit(withDigit(EASY.solution, FIRST, "."), SECOND, ".");

const LISTEN = `
  window.heard = [];
  for (const name of ["ready", "move", "hint", "finish", "error", "keydown", "storage"]) {
    addEventListener(name, ({ type, target, detail, message }) => {
      heard.push({ type, id: target.id, message, ...detail });
    }, { capture: true });
  }`;

type Heard = { type: string; id: string } & Record<string, unknown>;

async function visit(page: Page, hosts: Hosts, body: string) {
  const script = `<script type="module" src="${hosts.library}element.js"></script>`;
  hosts.files.set("/", `<!doctype html><html lang="en"><title>Host</title>${script}${body}`);
  await page.addInitScript(`if (window === top) { ${LISTEN} }`);
  await page.goto("/?own=query#place");
}

function element(page: Page, id: string) {
  const frame = page.locator(`#${id} iframe`).contentFrame();
  const cells = frame.getByRole("gridcell");
  const grid = () =>
    cells.evaluateAll((all) => all.map((cell) => cell.dataset.digit || ".").join(""));
  const heard = async (type: string) =>
    (await page.evaluate<Heard[]>("heard")).filter((it) => it.id === id && it.type === type);
  return {
    frame,
    cells,
    grid,
    heard,
    button: (name: string | RegExp) => frame.getByRole("button", { name, exact: true }),
    shows: (line: string) => expect.poll(() => grid().catch(() => "")).toBe(line),
    hears: (type: string, details: object[]) =>
      expect.poll(() => heard(type)).toMatchObject(details as Record<string, unknown>[]),
    async enter(index: number, keys: string) {
      await cells.nth(index).click();
      await page.keyboard.type(keys);
    },
    set: (attributes: Record<string, string | null>) =>
      page.locator(`#${id}`).evaluate((own, attributes) => {
        for (const [name, value] of Object.entries(attributes)) {
          if (value === null) own.removeAttribute(name);
          else own.setAttribute(name, value);
        }
      }, attributes),
  };
}

test("two games leave each other and the page alone, under the manual's policy", async ({
  page,
  hosts,
}) => {
  const policy = inManual("text").trim().replaceAll("HOST", new URL(hosts.library).origin);
  hosts.headers["content-security-policy"] =
    `default-src 'none'; ${policy.replace("style-src", "style-src 'self'")}`;
  hosts.files.set("/own.css", "* { color: red; font-size: 40px } button, main { display: none }");
  const complaints: string[] = [];
  page.on("console", (message) => complaints.push(message.text()));
  await visit(
    page,
    hosts,
    `<link rel="stylesheet" href="/own.css"><input aria-label="Own">
    <hanbeon-sudoku id="a" level="hard" number="4711"></hanbeon-sudoku>
    <hanbeon-sudoku id="b" puzzle="${NEARLY}"></hanbeon-sudoku>`,
  );
  const own = () =>
    page.evaluate(() => ({
      address: location.href,
      entries: history.length,
      stored: [{ ...localStorage }, { ...sessionStorage }, document.cookie],
      sheets: [document.styleSheets.length, document.adoptedStyleSheets.length],
      fonts: document.fonts.size,
      root: [document.documentElement.getAttributeNames(), document.body.getAttributeNames()],
      title: document.title,
    }));
  const before = await own();
  expect(before).toMatchObject({ stored: [{}, {}, ""], sheets: [1, 0], fonts: 0, title: "Host" });
  const [a, b] = [element(page, "a"), element(page, "b")];
  await a.hears("ready", [{ puzzle: HARD.puzzle, level: "hard", number: 4711, solved: false }]);
  await b.shows(NEARLY);
  expect(await page.evaluate("document.activeElement.tagName")).toBe("BODY");
  expect(hosts.served.filter((file) => file.endsWith(".wasm")).sort()).toEqual([
    "game/hanbeon_bg.wasm",
    "game/hanbeon_rest.wasm",
  ]);

  await a.enter(HARD.blanks[0], "n48n");
  await a.hears("move", [{ cells: [{ notes: [4] }] }, { cells: [{ digit: null, notes: [4, 8] }] }]);
  await page.getByLabel("Own").pressSequentially("5h");
  await a.button("Hint").click();
  const { technique } = hanbeon("hint", HARD.puzzle).steps[0];
  await a.hears("hint", [{ technique, assisted: true, text: expect.stringMatching(/^Look/) }]);
  await a.button("Which technique?").click();
  await expect(a.frame.getByRole("status")).toContainText(/single/i);
  await expect(a.frame.getByRole("link")).toHaveCount(0);

  // Only a game that has been touched takes time.
  await expect(a.frame.getByRole("timer")).not.toHaveText("0:00");
  await expect(b.frame.getByRole("timer")).toHaveText("0:00");

  await b.enter(FIRST, EASY.solution[FIRST]);
  await b.enter(SECOND, EASY.solution[SECOND]);
  await b.hears("finish", [{ grid: EASY.solution, solved: true, assisted: false }]);
  const [row, column] = [Math.floor(FIRST / 9) + 1, (FIRST % 9) + 1];
  await b.hears("move", [{ cells: [{ row, column, digit: Number(EASY.solution[FIRST]) }] }, {}]);
  // Its dialog leaves the page usable.
  await expect(b.frame.getByRole("dialog")).toBeVisible();
  await page.getByLabel("Own").click();
  await b.button("New puzzle").last().click();
  await b.hears("ready", [{ number: null }, { level: "easy", number: expect.any(Number) }]);

  await a.shows(HARD.puzzle);
  expect(await a.heard("hint")).toHaveLength(1);
  await expect(page.getByLabel("Own")).toHaveValue("5h");
  const keys = (await page.evaluate<Heard[]>("heard")).filter(({ type }) => type === "keydown");
  expect(keys).toHaveLength(2);
  expect(await own()).toEqual(before);
  expect(complaints).toEqual([]);
});

test("a control that is left out is gone with its keys, and attributes change a running game", async ({
  page,
  hosts,
}) => {
  await visit(
    page,
    hosts,
    `<hanbeon-sudoku id="a" level="easy" number="1" controls="pad"></hanbeon-sudoku><aside></aside>`,
  );
  const a = element(page, "a");
  await a.shows(EASY.puzzle);
  await expect(a.frame.getByRole("button")).toHaveCount(10);
  await a.enter(FIRST, `hpn${EASY.solution[FIRST]}z`);
  const played = withDigit(EASY.puzzle, FIRST, EASY.solution[FIRST]);
  await a.hears("move", [{ grid: played, assisted: false }]);

  await a.set({ controls: "undo hint menu title", theme: "dark" });
  await expect(a.frame.locator(":root")).toHaveCSS("background-color", "rgb(23, 24, 27)");
  await expect(a.button(/^Choose a puzzle/)).toHaveCount(0);
  await a.button("Menu").click();
  await a.frame.getByRole("dialog").getByLabel("Check mistakes").check();
  await a.button("Close").click();

  await a.set({ lang: "ko-KR", controls: "undo timer" });
  await page.locator("aside").evaluate((it) => it.append(document.querySelector("#a")!));
  await a.button("되돌리기").click();
  await a.shows(EASY.puzzle);
  await a.enter(FIRST, EASY.solution[FIRST] === "1" ? "2" : "1");
  await expect(a.cells.nth(FIRST)).not.toHaveAttribute("data-digit", "");
  await expect(a.cells.nth(FIRST)).not.toHaveClass(/wrong/);

  await a.set({ level: null, number: null, puzzle: HARD.puzzle });
  await a.shows(HARD.puzzle);
  expect(await a.heard("error")).toEqual([]);
  await page.locator("#a").evaluate((own) => own.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("with storage a game outlasts a reload, under keys of its own", async ({ page, hosts }) => {
  await page.addInitScript(() => localStorage.setItem("hanbeon/settings", "the page's"));
  await visit(
    page,
    hosts,
    `<hanbeon-sudoku id="a" level="medium" storage="mine"></hanbeon-sudoku>
    <hanbeon-sudoku id="b" puzzle="${NEARLY}" storage="mine/too"></hanbeon-sudoku>`,
  );
  const [a, b] = [element(page, "a"), element(page, "b")];
  await a.hears("ready", [{ level: "medium" }]);
  const dealt = await a.grid();
  await a.enter(dealt.indexOf("."), "5");
  await b.enter(FIRST, EASY.solution[FIRST]);
  await b.enter(SECOND, EASY.solution[SECOND]);
  await b.hears("finish", [{}]);

  await page.reload();
  await a.shows(dealt.replace(".", "5"));
  await b.hears("ready", [{ solved: true }]);
  await expect(b.button("Result")).toBeVisible();
  await expect(b.frame.getByRole("dialog")).toHaveCount(0);
  expect(await b.heard("finish")).toEqual([]);
  const stored = await page.evaluate(() => Object.entries(localStorage));
  expect(stored.filter(([key]) => !/^hanbeon-sudoku\/mine(%2Ftoo)?\//.test(key))).toEqual([
    ["hanbeon/settings", "the page's"],
  ]);
});

test("a solved board without controls makes room for Result", async ({ page, hosts }) => {
  await visit(
    page,
    hosts,
    `<hanbeon-sudoku id="a" puzzle="${NEARLY}" controls=""></hanbeon-sudoku>`,
  );
  const a = element(page, "a");
  for (const blank of [FIRST, SECOND]) await a.enter(blank, EASY.solution[blank]);
  await a.button("Close").click();
  for (const style of ["width: 260px", "width: 600px; height: 300px"]) {
    await a.set({ style });
    await expect(async () => {
      const last = (await a.cells.last().boundingBox())!;
      const { x, y } = (await a.button("Result").boundingBox())!;
      expect(x >= last.x + last.width || y >= last.y + last.height).toBe(true);
    }).toPass({ timeout: 5000 });
    await expect(a.button("Result")).toBeInViewport({ ratio: 1 });
  }
});

test("it reads any format, and says why there is no puzzle", async ({ page, hosts }) => {
  const killer = hanbeon("generate", "--variant", "killer", "--level", "easy", "--number", "1");
  const refused = {
    'level="hardd"': /level is “hardd”/,
    'level="easy" number="0"': /number is “0”/,
    [`level="easy" puzzle="${EASY.puzzle}"`]: /either/,
    'puzzle="hello"': /holds no puzzle/,
    'puzzle="<b>hello</b>"': /`<b>` is in no format/,
    [`puzzle="${EASY.puzzle}\n${HARD.puzzle}"`]: /holds 2 puzzles/,
    [`puzzle="${EASY.puzzle.slice(1)}"`]: /played\. Line 1 of its value: 80 cells/,
    [`puzzle="${"1".padEnd(81, ".")}"`]: /more than one solution/,
  };
  await visit(page, hosts, `<hanbeon-sudoku id="a" level="easy" number="1"></hanbeon-sudoku>`);
  const a = element(page, "a");
  for (const [text, message] of Object.entries(refused)) {
    const attributes = Object.fromEntries(
      [...text.matchAll(/(\w+)="([^"]*)"/g)].map((it) => it.slice(1)),
    );
    await a.set({ level: null, number: null, puzzle: null, ...attributes });
    await expect(page.getByRole("alert")).toHaveText(message);
    expect((await a.heard("error")).at(-1)?.message).toMatch(message);
  }
  await page.locator("#a").evaluate((own, puzzle) => Object.assign(own, { puzzle }), killer);
  await a.shows(killer.givens);
  const ready = (await a.heard("ready")).at(-1)!;
  expect(ready).toMatchObject({ variant: "killer", givens: killer.givens });
  expect(hanbeon("solve", ready.puzzle as string).solution).toBe(killer.solution);
  await expect(a.frame.locator(".board.caged")).toBeVisible();
  // The focus stays with the game.
  await a.cells.first().click();
  await a.set({ variant: "classic", puzzle: HARD.puzzle.replace(/.{9}/g, "\n   |$&|") });
  await a.shows(HARD.puzzle);
  await expect(a.cells.first()).toBeFocused();
});

test("after a failed download it says so, and the next puzzle tries again", async ({
  page,
  hosts,
}) => {
  hosts.missing.add("game/hanbeon_rest.wasm");
  await visit(page, hosts, `<hanbeon-sudoku id="a"></hanbeon-sudoku>`);
  const a = element(page, "a");
  await a.hears("error", [{ message: expect.stringContaining("hanbeon_rest.wasm") }]);
  hosts.missing.clear();
  await a.set({ level: "easy", number: "1" });
  await a.shows(EASY.puzzle);
});

test("the manual's example plays on a phone, and axe finds no violation", async ({
  page,
  hosts,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const example = inManual("html").replace("/lib/hanbeon/", hosts.library);
  await visit(
    page,
    hosts,
    example.replace("<hanbeon-sudoku variant", `<hanbeon-sudoku id="b" variant`),
  );
  const b = element(page, "b");
  await b.hears("ready", [{ level: "easy" }]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  for (const frame of page.frames().slice(1)) {
    await expect(frame.getByRole("grid")).toBeVisible();
    // The page around has the heading.
    const rules = { "page-has-heading-one": { enabled: false } };
    expect(await violations(frame, { rules })).toEqual([]);
  }

  const givens = await b.grid();
  const { solution } = hanbeon("solve", "--variant", "6x6", givens);
  for (const [index, digit] of [...solution].entries()) {
    if (givens[index] !== ".") continue;
    await b.cells.nth(index).click();
    await b.button(new RegExp(`^${digit} ?, `)).click();
  }
  await expect(page.locator("output")).toHaveText(/^Solved in \d+ seconds, without help\.$/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 600 }, hasTouch: true, isMobile: true });

  test("a swipe on a killer scrolls the page", async ({ page, hosts }) => {
    await visit(
      page,
      hosts,
      `<meta name="viewport" content="width=device-width">
      <hanbeon-sudoku id="a" variant="killer" number="1"></hanbeon-sudoku>`,
    );
    await element(page, "a").hears("ready", [{ level: "easy" }]);
    const devTools = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...heights: number[]) =>
      devTools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: heights.map((y) => ({ x: 200, y })),
      });
    await touch("touchStart", 350);
    for (const y of [320, 280, 240, 200]) await touch("touchMove", y);
    await touch("touchEnd");
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(30);
  });
});
