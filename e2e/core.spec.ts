// Starting, entering, notes, highlights, undo, time and finishing.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { EASY, HARD, hanbeon, inRepo, numbered, quietMistake, sees, withDigit } from "./cli";
import { deal } from "./engine";
import { expect, hueOf, test } from "./game";

const ALL = [...Array(81).keys()];
const [first, second] = HARD.blanks;

test("a whole game of Hard no. 4711, with notes, undo, a hint and a reload", async ({ game }) => {
  await game.open(HARD.query);
  await game.expectGrid(HARD.puzzle);
  await game.enter(first, "Shift+Digit5", "Shift+Digit1");
  await game.enter(second, "5");
  await game.expectNotes(first, "1");
  await game.button("Undo").click();
  await game.expectNotes(first, "15");

  await game.hint(3);
  await expect(game.status).toContainText(hanbeon("hint", HARD.puzzle).steps[0].text);
  await game.button(/^Place \d$/).click();
  for (const cell of HARD.blanks.slice(0, 20)) await game.enter(cell, HARD.solution[cell]);
  const midway = await game.grid();
  await expect(game.timer).not.toHaveText("0:00");
  await game.reload();
  await game.expectGrid(midway);

  await game.finish(HARD.solution);
  await expect(game.dialog).toContainText((await game.page.locator("[role=timer]").textContent())!);
  await expect(game.dialog).not.toContainText("0:00");
  const { techniques } = hanbeon("grade", HARD.puzzle);
  const names = await game.dialog.getByRole("listitem").allTextContents();
  expect(names.map((name) => name.toLowerCase().replace(" ", "-"))).toEqual(techniques);
});

test("each level deals a puzzle of that level, and shows its number", async ({ game, page }) => {
  await game.open();
  for (const name of ["Medium", "Hard", "Very hard", "Extreme", "Easy"]) {
    await game.button(name).click();
    const title = game.button(new RegExp(`: ${name} No\\. \\d+$`));
    const number = Number((await title.textContent())!.match(/\d+/));
    const dealt = numbered(name.toLowerCase().replace(" ", "-"), number);
    await game.expectGrid(dealt.puzzle);
    expect(page.url()).toContain(dealt.query);
  }
});

test("with a game under way, a new puzzle asks first", async ({ game }) => {
  await game.open(HARD.query);
  await game.enter(first, "1");
  await game.button("Easy").click();
  await game.inDialog("Keep playing").click();
  await game.expectGrid(withDigit(HARD.puzzle, first, 1));
  await game.button("New puzzle").click();
  await game.inDialog("New puzzle").click();
  await expect(game.button(/: Hard No\. (?!4711$)/)).toBeVisible();
});

test("a level and a number open that puzzle; a bad number is refused", async ({ game, page }) => {
  await game.open(EASY.query);
  await game.puzzles();
  await game.dialog.getByLabel("Level").selectOption("Hard");
  await page.getByLabel("Puzzle number").fill("1000000");
  await game.press("Enter");
  await expect(game.notice).toContainText("1 to 999999");
  await page.getByLabel("Puzzle number").fill("No. 4711");
  await expect(game.notice).toHaveCount(0);
  await game.press("Enter");
  await game.expectGrid(HARD.puzzle);
});

test("the browser deals the pinned puzzles", async ({ game, page }) => {
  test.slow();
  await game.open(EASY.query);
  const pins = readFileSync(inRepo("crates/sudoku/tests/numbers.txt"), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  expect(pins).toHaveLength(15);
  for (const [level, first, count, digest] of pins.map((line) => line.split(" "))) {
    const lines = (await deal(page, level, Number(first), Number(count))).map(
      ({ givens }) => `${givens}\n`,
    );
    expect(createHash("sha256").update(lines.join("")).digest("hex")).toBe(digest);
  }
});

test("the page takes moves while the worker is still making a puzzle", async ({ game, page }) => {
  await game.open(HARD.query);
  const [worker] = page.workers();
  await worker.evaluate(
    "send = postMessage; held = new Promise((hold) => (postMessage = hold)); 0",
  );
  await game.button("Very hard").click();
  await expect(game.button(/Making a puzzle/)).toBeVisible();
  await game.enter(first, "1");
  await game.expectGrid(withDigit(HARD.puzzle, first, 1));
  await worker.evaluate("held.then(send)");
  await expect(game.button(/: Very hard No/)).toBeVisible();
});

test("digits come from the pad or the keyboard, and givens stay", async ({ game }) => {
  await game.open(HARD.query);
  const remaining = 9 - HARD.puzzle.split("3").length + 1;
  await expect(game.key(3)).toHaveAccessibleName(`3, ${remaining} left`);
  await game.cell(first).click();
  await game.key(3).click();
  await expect(game.key(3)).toHaveAccessibleName(`3, ${remaining - 1} left`);
  await expect(game.key(3)).toHaveText(`3 ${remaining - 1}`);
  await game.press("ArrowRight", "8");
  await game.expectGrid(withDigit(withDigit(HARD.puzzle, first, 3), second, 8));
  await game.press("Backspace", "ArrowDown", "ArrowLeft", "ArrowUp", "Delete");
  await game.expectGrid(HARD.puzzle);

  await game.enter(0, "1", "Delete", "Shift+Digit2");
  await game.expectGrid(HARD.puzzle);
  const givens = await game.cells.evaluateAll((cells) =>
    cells.map((cell) => cell.ariaReadOnly === "true"),
  );
  expect(givens).toEqual([...HARD.puzzle].map((symbol) => symbol !== "."));
});

test("notes come from the toggle or Shift, and an entry clears those that it sees", async ({
  game,
}) => {
  await game.open(HARD.query);
  await game.enter(first, "n", "9", "2", "3", "3");
  await expect(game.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await game.expectNotes(first, "29");
  for (const cell of HARD.blanks) await game.enter(cell, "1");
  await game.button("Notes").click();
  await game.enter(40, "Shift+Digit7");
  await game.expectNotes(40, "17");
  await game.press("1");
  const notes = await game.cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.notes!));
  expect(ALL.filter((cell) => notes[cell].includes("1"))).toEqual(
    HARD.blanks.filter((cell) => cell !== 40 && !sees(cell, 40)),
  );
});

test("peers are grey, the same digit yellow, and a clash red", async ({ game }) => {
  await game.open(HARD.query);
  await game.enter(40, "Shift+Digit7");
  await game.cell(0).click();
  expect(await game.cellsIn("grey")).toEqual(ALL.filter((cell) => sees(cell, 0)));
  expect(await game.cellsIn("yellow")).toEqual(ALL.filter((cell) => HARD.puzzle[cell] === "7"));
  const note = await game
    .cell(40)
    .getByText("7")
    .evaluate((note) => getComputedStyle(note).backgroundColor);
  expect(hueOf(note)).toBe("yellow");
  await game.enter(8, "7");
  expect(await game.cellsIn("red")).toEqual([0, 8]);
});

test("undo takes back one move at a time, Clear board too, and redo makes them again", async ({
  game,
}) => {
  await game.open(HARD.query);
  await game.enter(first, "Shift+Digit5");
  await game.enter(second, "5", "Delete", "3");
  await game.button("Clear board").click();
  await game.expectGrid(HARD.puzzle);
  for (const [key, digit, notes] of [
    ["z", "3", "5"],
    ["Control+z", ".", "5"],
    ["Meta+z", "5", ""],
    ["z", ".", "5"],
    ["z", ".", ""],
    ["y", ".", "5"],
    ["Control+Shift+z", "5", ""],
  ]) {
    await game.press(key);
    await game.expectGrid(withDigit(HARD.puzzle, second, digit));
    await game.expectNotes(first, notes);
  }
});

test("Check mistakes is off at first, and shows a quiet mistake in red", async ({ game, page }) => {
  await game.open(HARD.query);
  const { cell, digit } = quietMistake(HARD);
  await game.enter(77, HARD.solution[77]);
  await game.enter(cell, digit);
  expect(await game.cellsIn("red")).toEqual([]);
  await page.getByLabel("Check mistakes").check();
  expect(await game.cellsIn("red")).toEqual([cell]);
});

test("time stops while the tab is hidden, the device sleeps or the game is paused", async ({
  game,
  page,
}) => {
  await game.stopTime();
  await game.open(HARD.query);
  await page.clock.runFor(3000);
  await expect(game.timer).toHaveText("0:03");
  await game.setHidden(true);
  await page.clock.runFor(20_000);
  await game.setHidden(false);
  await page.clock.fastForward("30:00");
  await game.button("Pause").click();
  await expect(page.getByRole("grid")).toBeHidden();
  await page.clock.runFor(20_000);
  await game.button("Resume").click();
  await page.clock.runFor(2300);
  await expect(game.timer).toHaveText("0:05");

  await game.button("Menu").click();
  await page.getByLabel("Hide the timer").check();
  await game.press("Escape");
  await expect(game.timer).toBeHidden();
});

test("the time does not move with the system clock, or after the finish", async ({
  game,
  page,
}) => {
  await game.stopTime();
  await game.open(EASY.query);
  await page.clock.setSystemTime("2040-01-01");
  await page.clock.runFor(4100);
  await page.clock.setSystemTime("2020-01-01");
  await game.finish(EASY.solution);
  await game.setHidden(true);
  await game.setHidden(false);
  await page.clock.runFor(9000);
  await game.reload();
  await expect(game.dialog).toContainText("0:04");
  await expect(game.dialog).toContainText("Your best time at this level");
  await game.press("Escape");
  await game.puzzles();
  await expect(game.inDialog("Easy Best 0:04")).toBeVisible();
});

for (const help of ["Hint", "Check mistakes", "Fill candidates"]) {
  test(`after ${help}, undo and a reload, the game still sets no best time`, async ({
    game,
    page,
  }) => {
    await game.open(EASY.query);
    await page
      .getByText(help, { exact: true })
      .click({ clickCount: help === "Check mistakes" ? 2 : 1 });
    await game.press("z");
    await game.reload();
    await game.finish(EASY.solution);
    await expect(game.dialog).toContainText("Solved with help");
    await game.press("Escape");
    await game.puzzles();
    await expect(game.dialog).not.toContainText("Best");
  });
}

test("a full grid with a wrong digit is not finished", async ({ game }) => {
  await game.open(`?puzzle=${withDigit(EASY.solution, 0, 0)}`);
  await game.enter(0, "1");
  await expect(game.cell(0)).toHaveAttribute("data-digit", "1");
  await expect(game.dialog).toBeHidden();
  await game.finish(EASY.solution);
});

test("filled-in candidates are the digits that no peer rules out, and can be edited", async ({
  game,
}) => {
  await game.open(HARD.query);
  await game.button("Fill candidates").click();
  await game.expectNotes(first, "1356");
  await game.enter(first, "Shift+Digit3");
  await game.expectNotes(first, "156");
});

test("today's puzzle is the number of the local date", async ({ game }) => {
  await game.stopTime();
  await game.open(EASY.query);
  await game.puzzles();
  await game.dialog.getByRole("group", { name: "Today's puzzle" }).getByText("Medium").click();
  await game.expectGrid(numbered("medium", 310309).puzzle);
});

test("the share link opens the same puzzle", async ({ game, page, context, server }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(`${HARD.query}&lang=en`);
  await game.button("Share link").click();
  await expect(game.notice).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(server + HARD.query);
});
