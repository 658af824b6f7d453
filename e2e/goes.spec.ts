// Goes at one puzzle, deleting them, best times, and keeping them.

import { EASY, HARD, withDigit } from "./cli";
import { Game, expect, test } from "./game";

const [first, second] = EASY.blanks;

test("playing again keeps the finished game, with its review", async ({ game, page }) => {
  await game.open(EASY.query);
  await game.finish(EASY.solution);
  await game.inDialog("Play it again").click();
  await game.enter(first, "1");
  await game.reload();
  await game.expectGrid(withDigit(EASY.puzzle, first, 1));
  await page.goBack();
  await game.reload();
  await expect(game.dialog).toContainText("Your best time");
  await page.goForward();
  await game.puzzles();
  await expect(game.dialog.getByRole("listitem")).toHaveText([/\(go 2\) .* to go/, /Solved in/]);
  await game.inDialog(/Solved in/).click();
  await game.inDialog("Review your moves").click();
  await expect(game.status).toContainText("Review");
});

test("a game that went another way elsewhere arrives as a go of its own", async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  const other = new Game(await browser.newPage({ baseURL }));
  await other.open(EASY.query);
  await other.enter(second, "1");
  await other.button("Menu").click();
  const file = await other.download(other.inDialog("Export"));
  await other.page.close();

  await game.open(EASY.query);
  await game.finish(EASY.solution);
  await game.press("Escape");
  await game.puzzles();
  await page.getByLabel("Open a file").setInputFiles(file);
  await expect(game.notice).toContainText("Kept as separate goes, under Recent games: 1.");
  await game.expectGrid(EASY.solution);
  await game.puzzles();
  await game.inDialog(/\(go 2\) .* imported$/).click();
  await game.expectGrid(withDigit(EASY.puzzle, second, 1));
});

test("a deletion holds while another tab has the game open, and can be undone", async ({
  game,
}) => {
  await game.open(EASY.query);
  await game.enter(first, "1");
  const other = await game.inNewTab(HARD.query);
  await other.enter(HARD.blanks[0], "1");
  await other.puzzles();
  for (const name of ["Delete Easy · No. 1", "Delete"]) await other.inDialog(name).click();
  await expect(game.notice).toContainText("deleted in another tab");
  await game.reload();
  await game.puzzles();
  await expect(game.dialog.getByRole("listitem")).toHaveText([/^Hard/]);

  await other.press("Escape", "Escape");
  await other.puzzles();
  await other.inDialog("Undo the last deletion").click();
  await other.inDialog(/^Easy · No\. 1 /).click();
  await other.expectGrid(withDigit(EASY.puzzle, first, 1));
});

test("best times have a screen, where each can be reset", async ({ game }) => {
  const show = async () => {
    await game.press("Escape");
    await game.button("Menu").click();
    await game.inDialog("Best times").click();
  };
  await game.open(EASY.query);
  await game.finish(EASY.solution);
  await show();
  await expect(game.dialog.getByRole("listitem")).toHaveText([/^Easy \d:\d\d/]);
  for (const name of ["Reset Easy", "Reset", "Undo"]) await game.inDialog(name).click();
  await show();
  for (const name of ["Reset Easy", "Reset"]) await game.inDialog(name).click();
  await game.reload();
  await expect(game.dialog).toContainText("Solved");
  await show();
  await expect(game.dialog).toContainText("None yet");
});

for (const isGranted of [true, false]) {
  test(`lasting storage is asked for, and ${isGranted ? "its grant is silent" : "its refusal is told once"}`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(
      `asked = 0; navigator.storage.persist = async () => (asked++, ${isGranted})`,
    );
    const warning = page.getByText("may clear your games");
    await game.open(EASY.query);
    await game.enter(first, "1");
    await expect.poll(() => page.evaluate("asked")).toBe(1);
    await expect(warning).toHaveCount(isGranted ? 0 : 1);
    if (!isGranted) expect(await game.download(game.button("Export"))).toBeTruthy();
    await game.reload();
    await game.enter(second, "2");
    await expect(game.timer).not.toHaveText(/0:0[01]/);
    await expect(warning).toHaveCount(0);
  });
}

test("Back and Forward go through the puzzles chosen in the page", async ({ game, page }) => {
  await game.open(HARD.query);
  await game.button("Medium").click();
  await expect(game.button(/: Medium No/)).toBeVisible();
  const medium = await game.grid();
  await game.puzzles();
  await game.inDialog("Type in or paste your own").click();
  await game.press("4");
  await page.goBack();
  await game.expectGrid(medium);
  await game.button("Menu").click();
  await page.goBack();
  await game.expectGrid(HARD.puzzle);
  await expect(game.dialog).toBeHidden();
  await page.goForward();
  await page.goForward();
  await game.expectGrid("4".padEnd(81, "."));
});
