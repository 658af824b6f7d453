// Puzzles with clues, as a player meets them.

import { execFileSync } from "node:child_process";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { BINARY, EASY, hanbeon } from "./cli";
import { expect, type Game, test } from "./game";

const SAMPLER = {
  title: "Sampler <b>1</b>",
  author: "Kim & Lee",
  rules_text: "Every clue has its usual rule.\n<img src=x> is only text.",
  givens: "....5.4............6................",
  clues: [
    { kind: "thermo", cells: [0, 1, 2, 3] },
    { kind: "arrow", cells: [8, 9, 15] },
    { kind: "difference", cells: [25, 26] },
    { kind: "ratio", cells: [20, 21] },
    { kind: "xv", cells: [30, 31], value: 10 },
    { kind: "sandwich", cells: [12, 13, 14, 15, 16, 17], value: 5 },
    { kind: "whispers", cells: [23, 29, 35] },
  ],
};
const SOLUTION = "123456456123231564564231312645645312";

async function play(game: Game, changes = {}) {
  await game.open(EASY.query);
  await game.paste(JSON.stringify({ ...SAMPLER, ...changes }));
  await game.button("Play").click();
  await expect(game.page).toHaveURL(/[?#]puzzle=/);
  await game.expectGrid(SAMPLER.givens);
}

test("a pasted puzzle shows conflicts, outlasts a reload and Back, and is finished", async ({
  game,
  page,
}) => {
  await play(game);
  await game.enter(0, "3");
  await game.enter(2, "2");
  await expect.poll(() => game.cellsIn("red")).toEqual([0, 2]);
  await game.enter(2, "Delete");
  await game.enter(0, "1");
  await expect.poll(() => game.cellsIn("red")).toEqual([]);

  const played = `1${SAMPLER.givens.slice(1)}`;
  await page.reload();
  await game.expectGrid(played);
  await page.goBack();
  await game.expectGrid(EASY.puzzle);
  await expect(page.locator(".clues")).toHaveCount(0);
  await expect(page.locator(".rule")).toBeEmpty();
  await page.goForward();
  await game.expectGrid(played);

  await game.finish(SOLUTION);
  await expect(game.dialog).toContainText(SAMPLER.title);
});

test("the rules, the setter's words and each cell's clues are there to read", async ({
  game,
  page,
}) => {
  await play(game);
  await expect(game.cell(0)).toHaveAccessibleName(
    /the thermometer at row 1 column 1, bulb, cell 1 of 4, next row 1 column 2$/,
  );
  await expect(game.cell(12)).toHaveAccessibleName(/the 5 sandwich of row 3, cell 1 of 6$/);
  await game.expectAxeClean();
  await game.button("Rules").click();
  await expect(game.dialog.getByRole("listitem")).toHaveCount(10);
  for (const text of [SAMPLER.title, SAMPLER.author, SAMPLER.rules_text]) {
    await expect(game.dialog).toContainText(text);
  }
  await game.expectAxeClean();

  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${page.url()}&lang=ko`);
  await expect(game.cell(0)).toHaveAccessibleName(/1행 1열의 온도계, 둥근 끝/);
  await game.expectAxeClean();
  await game.button("규칙").click();
  await expect(game.dialog).toContainText("온도계의 숫자는 둥근 끝에서부터 점점 커집니다.");
});

test("the board with its margin, the rules and the pad fit the smallest phones", async ({
  game,
  page,
}) => {
  await play(game, { title: "A title that goes on ".repeat(9) });
  const number = page.locator(".board .clues text", { hasText: "5" });
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of await page.locator(".board, .rule, .caption button, .key, .tool").all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const [board, clue, cell] = await Promise.all(
      [page.locator(".board"), number, game.cell(12)].map((part) => part.boundingBox()),
    );
    expect(clue!.x).toBeGreaterThanOrEqual(board!.x);
    expect(clue!.x + clue!.width).toBeLessThanOrEqual(cell!.x);
  }
});

test("an f-puzzles link is pasted, and Why not? names the clue", async ({ game }) => {
  const args = ["convert", "--to", "fpuzzles", JSON.stringify(SAMPLER)];
  await game.open(EASY.query);
  await game.paste(execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe" }));
  await game.button("Play").click();
  await game.expectGrid(SAMPLER.givens);
  await game.enter(0, "w", "6");
  await expect(game.status).toContainText("thermometer");
  await game.expectAxeClean();
});

test("a link too long for a server opens in another browser", async ({
  game,
  page,
  context,
  browser,
}) => {
  const rules_text = "긴 규칙입니다. ".repeat(500).trim();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await play(game, { rules_text });
  await game.button("Share link").click();
  await expect(game.notice).toContainText("copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe("");

  const other = await browser.newPage();
  await other.goto(link);
  await other.getByRole("button", { name: "Rules" }).click();
  await expect(other.getByRole("dialog")).toContainText(rules_text);
  await other.close();
});

test("the clues, the rules and the setter's words print on one page", async ({ game, page }) => {
  await play(game);
  const data = new Uint8Array(await page.pdf({ preferCSSPageSize: true }));
  const pdf = await getDocument({ data }).promise;
  const { items } = await (await pdf.getPage(1)).getTextContent();
  const text = items.map((item) => ("str" in item ? item.str : "")).join("");
  expect(pdf.numPages).toBe(1);
  for (const part of [SAMPLER.title, SAMPLER.author, "Digits rise along", "is only text."]) {
    expect(text).toContain(part);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".sheets .clues text")).toHaveText(["X", "5"]);
});

test("a variant with clues is dealt from the chooser, and keeps its best time", async ({
  game,
  page,
}) => {
  const dealt = hanbeon("generate", "--variant", "thermo", "--level", "easy", "--number", "7");
  await game.open(EASY.query);
  await game.puzzles();
  await game.dialog.getByLabel("Kind of Sudoku").selectOption("Thermo");
  await expect(game.dialog).toContainText("Digits rise along a thermometer");
  const levels = game.dialog.getByRole("group", { name: "New puzzle" }).getByRole("button");
  await expect(levels).toHaveText(["Easy", "Medium", "Hard"]);
  await game.dialog.getByLabel("Puzzle number").fill("7");
  await game.inDialog("Open").click();
  await game.expectGrid(dealt.givens);
  await expect(page.locator(".rule")).toHaveText("Digits rise along a thermometer from its bulb.");

  await game.finish(dealt.solution);
  await expect(game.dialog).toContainText("Your best time at this level.");
});
