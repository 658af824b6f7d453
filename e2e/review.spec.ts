// The expected time, and the review of a finished game.

import { EASY, HARD, byHints, hanbeon, indexOf, quietMistake, withDigit } from "./cli";
import { expect, test } from "./game";

test("the expected time is that of the command line, unless the timer is hidden", async ({
  game,
  page,
}) => {
  const { seconds } = hanbeon("grade", "--estimate", HARD.puzzle);
  const text = `Typical time: about ${Math.round(seconds / 60)} min`;
  await game.open(HARD.query);
  await expect(page.getByText(text)).toBeVisible();
  expect(Object.values(await game.storage()).join()).toContain(`"expected_seconds":${seconds},`);
  await game.button("Menu").click();
  await expect(game.dialog).toContainText(text);
  await page.getByLabel("Hide the timer").check();
  await game.press("Escape");
  await game.finish(HARD.solution);
  await expect(page.getByText("Typical time")).toHaveCount(0);
});

test("the review goes through the moves on the board, and on to a drill", async ({
  game,
  page,
}) => {
  const wrong = quietMistake(EASY);
  await game.open(EASY.query);
  await game.enter(wrong.cell, wrong.digit, "Delete");
  for (const { steps } of byHints(EASY.puzzle)) {
    const [mark] = steps.at(-1)!.place;
    await game.enter(indexOf(mark), `${mark[2]}`);
  }
  await game.inDialog("Review your moves").click();
  await expect(game.status).toContainText(`${EASY.blanks.length}. Lucky guesses: 0. Wrong: 1.`);

  await game.button("Next key moment").click();
  await expect(game.status).toContainText(/Move 1 · A (mistake|wrong guess)/);
  await game.expectGrid(withDigit(EASY.puzzle, wrong.cell, wrong.digit));
  expect(await game.cellsIn("red")).toEqual([wrong.cell]);

  await page.getByRole("slider", { name: "Your moves" }).press("ArrowRight");
  await expect(game.status).toContainText(/Move 2 .* (single|house)/);
  await game.expectGrid(EASY.puzzle);

  await page.getByRole("slider").press("End");
  await expect(game.status).toContainText("What to practice");
  for (const name of ["Read the lesson", "Practice it"]) {
    const address = await page.getByRole("link", { name }).getAttribute("href");
    expect((await page.request.get(address!)).ok()).toBe(true);
  }
  await game.press("Escape");
  await game.expectGrid(EASY.solution);

  await game.reload();
  await game.inDialog("Close").click();
  await game.button("Review").click();
  await expect(game.status).toContainText("Wrong: 1.");
});
