// A second tap never lands on a control that the first one brought there.

import type { Locator } from "@playwright/test";
import { EASY, HARD, byHints, hanbeon, indexOf, withDigit } from "./cli";
import { expect, test } from "./game";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

/** Taps twice on one spot, without waiting for anything there to be ready. */
async function doubleTap(target: Locator) {
  await target.tap({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  const page = target.page();
  // The guard's time stands still, so that a busy machine cannot make two single taps of it.
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (let taps = 0; taps < 2; taps++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(150);
  }
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await expect(page.locator(".tap-cover")).toHaveCount(0);
}

for (const digit of ["1", "6", "7", "9"]) {
  test(`a double tap on a last ${digit} leaves the finish screen up`, async ({ game }) => {
    const last = EASY.solution.indexOf(digit);
    await game.open(`?puzzle=${withDigit(EASY.solution, last, 0)}`);
    await game.cell(last).tap();
    await doubleTap(game.key(digit));
    await expect(game.dialog).toContainText("Solved");
    await game.expectGrid(EASY.solution);
  });
}

test("a double tap on a hint's buttons skips no stage and enters no digit", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open(HARD.query);
  await game.cell(40).tap();
  await game.button("Hint").tap();
  for (const name of ["Which technique?", "Show why", /^Place \d$/])
    await doubleTap(game.button(name));
  await game.expectGrid([...byHints(HARD.puzzle)][1].grid);
});

test("a double tap opens a dialog, and on the bin only asks", async ({ game }) => {
  await game.open(EASY.query);
  await game.enter(EASY.blanks[0], "1");
  await game.open(HARD.query);
  await doubleTap(game.button(/^Choose a puzzle/));
  await doubleTap(game.inDialog("Delete Easy · No. 1"));
  await doubleTap(game.inDialog("Delete"));
  await expect(game.dialog).toContainText("Deleted: Easy · No. 1");
});

test("a double tap on a drill's Check leaves its explanation up", async ({ game, page }) => {
  await page.goto("learn/en/practice.html?technique=pointing&number=1");
  await expect(page.getByRole("grid")).not.toHaveAttribute("aria-busy");
  const [step] = hanbeon("steps", await game.grid(), "--technique", "pointing").steps;
  for (const mark of step.eliminate) {
    await game.cell(indexOf(mark)).tap();
    await game.button(`${mark[2]}`).tap();
  }
  await doubleTap(game.button("Check"));
  await expect(game.button("Check")).toBeHidden();
  await expect(page).toHaveURL(/number=1$/);
});

test("a control that stays takes every tap", async ({ game }) => {
  await game.open(HARD.query);
  for (const cell of HARD.blanks.slice(0, 2)) await game.enter(cell, HARD.solution[cell]);
  await doubleTap(game.button("Undo"));
  await game.expectGrid(HARD.puzzle);
  await game.puzzles();
  await game.inDialog("Type in or paste your own").tap();
  await doubleTap(game.key(5));
  await game.expectGrid("55".padEnd(81, "."));
});
