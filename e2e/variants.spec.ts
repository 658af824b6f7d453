// The variants, as a player meets them.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { EASY, hanbeon, inRepo } from "./cli";
import { deal } from "./engine";
import { expect, type Game, test } from "./game";

const VARIANTS = ["4x4", "6x6", "16x16", "x", "windoku", "jigsaw", "antiknight", "killer"];

async function open(game: Game, variant: string) {
  const dealt = hanbeon("generate", "--variant", variant, "--level", "easy", "--number", "1");
  await game.page.goto(`./?level=easy&number=1&variant=${variant}`);
  await game.expectGrid(dealt.givens);
  return dealt;
}

for (const variant of VARIANTS) {
  test(`hints alone finish a game of ${variant}`, async ({ game, page }) => {
    test.slow();
    const { solution } = await open(game, variant);
    await expect(page.locator(".rule")).not.toBeEmpty();
    // In the page, as a round trip for each of several hundred presses takes minutes.
    await game.button("Hint").evaluate(async (hint: HTMLElement) => {
      const status = document.querySelector("[role=status]")!;
      while (!document.querySelector("dialog[open]") && !hint.ariaDisabled) {
        const changed = new Promise((resolve) =>
          new MutationObserver(resolve).observe(status, { subtree: true, characterData: true }),
        );
        hint.click();
        await changed;
      }
    });
    await expect(game.dialog).toContainText("Solved with help");
    expect(await page.locator("[role=gridcell]").allTextContents()).toEqual(
      [...solution].map((symbol) => `${symbol} `),
    );
  });
}

test("a variant is chosen with the puzzles, and offers only its levels", async ({ game, page }) => {
  await game.open(EASY.query);
  await expect(page.locator(".rule")).toBeEmpty();
  await game.button("Fill candidates").click();
  await game.puzzles();
  await game.dialog.getByLabel("Kind of Sudoku").selectOption("4x4");
  const levels = game.dialog.getByRole("group", { name: "New puzzle" }).getByRole("button");
  await expect(levels).toHaveText(["Easy"]);
  await levels.click();
  await game.inDialog("New puzzle").click();
  await expect(game.cells).toHaveCount(16);
  await expect(page.getByRole("group", { name: "Digits" }).getByRole("button")).toHaveCount(5);
  await expect(page).toHaveURL(/variant=4x4/);

  await game.puzzles();
  await game.inDialog(/^Easy · No\. 1 \d/).click();
  await game.expectGrid(EASY.puzzle);
});

test("16x16 takes letters from the keyboard and the pad, and keeps them", async ({
  game,
  page,
}) => {
  const { givens } = await open(game, "16x16");
  const blank = givens.indexOf(".");
  await game.enter(blank, "Shift+P", "Space", "n", "Space");
  await game.expectNotes(blank, "NP");
  await game.key("H").click();
  await page.reload();
  await expect(game.cell(blank)).toHaveAttribute("data-digit", "H");
  await game.enter(blank, "z");
  await game.expectNotes(blank, "NP");
});

test("a screen reader hears of cages, regions, diagonals and windows", async ({ game }) => {
  for (const [variant, cell, words] of [
    ["killer", 0, /the \d+ cage at row 1 column 1, \d cells$/],
    ["jigsaw", 0, /region 1$/],
    ["x", 40, /the falling diagonal, the rising diagonal$/],
    ["windoku", 70, /window 4$/],
  ] as const) {
    await open(game, variant);
    await expect(game.cell(cell)).toHaveAccessibleName(words);
  }
});

test("a killer prints with its cages and its rule", async ({ game, page }) => {
  const { cages } = await open(game, "killer");
  await page.emulateMedia({ media: "print" });
  const sums = cages.map(({ sum }: { sum: number }) => `${sum}`);
  await expect(page.locator(".sheets .sum")).toHaveText(sums);
  await expect(page.locator(".sheets p")).toBeVisible();
});

test("board, rule and pad fit the smallest phones", async ({ game, page }) => {
  for (const variant of ["4x4", "6x6", "16x16", "killer", "kropki"]) {
    await open(game, variant);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [390, 664],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of await page
        .locator(".board, .rule, .key, .mode:not(.solver), .tool:not(.solver)")
        .all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  }
});

test("the browser deals the pinned variants", async ({ game, page }) => {
  test.slow();
  await game.open(EASY.query);
  const pins = readFileSync(inRepo("crates/sudoku/tests/variant-numbers.txt"), "utf8");
  for (const line of pins.trim().split("\n").slice(1)) {
    const [variant, level, first, count, digest] = line.split(" ");
    const dealt = await deal(page, level, Number(first), Number(count), "worker", variant);
    const lines = dealt.map(({ givens }) => `${givens.replace(`&variant=${variant}`, "")}\n`);
    expect(createHash("sha256").update(lines.join("")).digest("hex"), line).toBe(digest);
  }
});
