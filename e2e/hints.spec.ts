// Hints, mistakes and "why not?".

import {
  type Step,
  HARD,
  hanbeon,
  indexOf,
  numbered,
  positionWhere,
  quietMistake,
  withDigit,
} from "./cli";
import { expect, hueOf, test } from "./game";

const single = hanbeon("hint", HARD.puzzle).steps[0];
const longHint = () =>
  positionWhere("hard", (steps) => steps.length === 3 && steps[1].technique === "xy-wing");

test("a hint comes in stages: where, which technique, why, and the digit", async ({
  game,
  page,
}) => {
  await game.open(HARD.query);
  await game.button("Hint").click();
  await expect(game.status).toHaveText("Look at box 1.");
  expect(await game.cellsIn("grey")).toEqual([0, 1, 2, 9, 10, 11, 18, 19, 20]);
  await game.button("Which technique?").click();
  await expect(game.status).toContainText("Hidden single");
  await expect(game.status).not.toContainText(/\d/);
  expect(await game.cellsIn("green")).toEqual([]);

  await game.button("Show why").click();
  await expect(game.status).toContainText(single.text);
  const [mark] = single.place;
  expect(await game.cellsIn("green")).toEqual([indexOf(mark)]);
  expect((await game.cellsIn("yellow")).map((cell) => HARD.puzzle[cell])).toEqual(["6", "6"]);
  await expect(page.locator(".argument .blocked")).toHaveCount(5);
  await game.expectGrid(HARD.puzzle);

  await game.button("Place 6").click();
  await game.expectGrid(withDigit(HARD.puzzle, indexOf(mark), 6));
});

test("with no single at hand, the command line's eliminations come first, in order", async ({
  game,
  page,
}) => {
  const { grid, steps } = longHint();
  await game.open(`?puzzle=${grid}`);
  await game.hint(2);
  for (const step of steps) {
    await game.hint();
    await expect(game.status).toContainText(step.text);
    const strikes = page.locator(".argument .struck:not(.earlier)");
    await expect(strikes).toHaveText(step.eliminate.map((mark) => `${mark[2]}`));
    for (const strike of await strikes.all()) {
      expect(hueOf(await strike.evaluate((strike) => getComputedStyle(strike).color))).toBe("red");
    }
    if (step.technique === "xy-wing") {
      expect(await game.cellsIn("yellow")).toHaveLength(3);
      await expect(page.locator(".argument .candidate")).toHaveCount(6);
      expect(await page.locator(".argument .weak").count()).toBeGreaterThanOrEqual(2);
    }
  }
});

test("a step that the notes already show is folded", async ({ game }) => {
  const { grid, steps } = longHint();
  await game.open(`?puzzle=${grid}`);
  await game.button("Fill candidates").click();
  for (const mark of steps[0].eliminate) await game.enter(indexOf(mark), `Shift+Digit${mark[2]}`);
  await game.hint(3);
  await expect(game.status).toContainText(steps[1].text);
  await game.button(/already in your notes/).click();
  await expect(game.status).toContainText(steps[0].text);

  await game.hint(3);
  const [struck] = steps[1].eliminate;
  await expect(game.cell(indexOf(struck))).not.toHaveAttribute(
    "data-notes",
    new RegExp(`${struck[2]}`),
  );
});

test("eleven folded steps are one line, and leave the hint in sight", async ({ game, page }) => {
  const grid = ".27138.94.49....3.3.894.......8534..8.47.9..3.3541........81.4648639.17..5.674.8.";
  const { steps } = hanbeon("hint", grid);
  await game.open(`?puzzle=${grid}`);
  await game.button("Fill candidates").click();
  for (const mark of steps.flatMap((step: Step) => step.eliminate))
    await game.enter(indexOf(mark), `Shift+Digit${mark[2]}`);
  await page.setViewportSize({ width: 320, height: 568 });
  await game.hint(3);
  await expect(game.status).toContainText(steps[11].text);
  await expect(game.status).toBeInViewport({ ratio: 1 });
  await game.button("11 steps: already in your notes").click();
  await game.hint();
  await expect(game.status).toContainText(steps[1].text);
});

test("notes never change a hint, but those without the true digit get a warning", async ({
  game,
}) => {
  await game.open(HARD.query);
  await game.enter(indexOf(single.place[0]), "Shift+Digit1", "Shift+Digit3");
  await game.hint();
  await expect(game.status).toContainText("The notes in row 1 column 3 may be worth a second look");
  await game.hint(2);
  await expect(game.status).toContainText(single.text);
});

test("the first wrong entry is named, with a reason and a rewind", async ({ game }) => {
  await game.open(HARD.query);
  await game.enter(77, HARD.solution[77]);
  await game.enter(76, "Shift+Digit1");
  const before = await game.grid();
  await game.enter(40, "3");
  const later = quietMistake(HARD);
  await game.enter(later.cell, later.digit);

  await game.hint();
  await expect(game.status).toContainText("The 3 in row 5 column 5 is not right.");
  await game.button("Show why").click();
  await expect(game.status).toContainText(hanbeon("why", before, "--mark", "5,5,3").steps[0].text);
  await game.button("Rewind").click();
  await game.expectGrid(before);
  await game.expectNotes(76, "1");
});

test("a rewind says what it takes back, and the entry alone can be erased", async ({ game }) => {
  await game.open(HARD.query);
  await game.enter(40, "3");
  await game.enter(77, HARD.solution[77]);
  await game.enter(76, "Shift+Digit1");
  await game.hint();
  await expect(game.status).toContainText("takes back 1 later entry and your later notes");
  await game.button("Erase only this").click();
  await game.expectGrid(withDigit(HARD.puzzle, 77, HARD.solution[77]));
  await game.expectNotes(76, "1");
});

test("why not: any cell and digit get the command line's answer", async ({ game }) => {
  await game.open(HARD.query);
  for (const [column, digit] of [
    [1, 2],
    [3, 7],
    [3, 1],
    [3, 6],
  ]) {
    await game.button("Why not?").click();
    await game.cell(column - 1).click();
    await game.key(digit).click();
    const answer = hanbeon("why", HARD.puzzle, "--mark", `1,${column},${digit}`);
    await expect(game.status).toContainText((answer.steps[0] ?? answer).text);
  }
  await game.expectGrid(HARD.puzzle);
});

test("cells are named in the chosen way, with axis labels while a hint is open", async ({
  game,
  page,
}) => {
  await game.open(HARD.query);
  const rows = page.locator(".axis.rows");
  for (const [name, text, labels] of [
    ["r3c7", "r1c3", "123456789"],
    ["C7", "A3", "ABCDEFGHJ"],
    ["row 3 column 7", "row 1 column 3", "123456789"],
  ]) {
    await expect(rows).toBeHidden();
    await game.button("Menu").click();
    await game.inDialog(name).click();
    await game.press("Escape");
    await game.hint(3);
    await expect(game.status).toContainText(text);
    await expect(rows).toHaveText(labels);
    await game.press("Escape");
  }
});

test("the Hint button alone finishes a Very hard game", async ({ game }) => {
  const { query, solution } = numbered("very-hard", 1);
  await game.open(query);
  while ((await game.grid()) !== solution) await game.hint();
  await expect(game.dialog).toContainText("Solved with help");
});

test("a worker that does not load is reported, not waited for", async ({ game, page, context }) => {
  await context.route("**/start-worker.js*", (route) => route.abort());
  await page.goto(`./${HARD.query}`);
  await expect(game.notice).toContainText("did not start");
  await context.unrouteAll();
  await game.button("Reload").click();
  await game.expectGrid(HARD.puzzle);
});

test("a crashed worker is reported, and the next hint gets a new one", async ({ game, page }) => {
  await game.open(HARD.query);
  await page
    .workers()[0]
    .evaluate("postMessage = ((send) => () => send([0, null]))(postMessage); 0");
  await game.press("h");
  await expect(game.notice).toContainText("did not start");
  await game.hint();
  await expect(game.status).toContainText("Look at");
});

test("a long search leaves the page alive, and can be cancelled", async ({ game, page }) => {
  await game.open(HARD.query);
  const [worker] = page.workers();
  await worker.evaluate("postMessage = () => { for (;;); }; 0");
  await game.press("h");
  await expect(page.getByText("Looking for the shortest argument")).toBeVisible();
  const ended = worker.waitForEvent("close");
  await game.button("Cancel").click();
  await ended;
  await game.hint();
  await expect(game.status).toContainText("Look at");
});

test("a hint that could not load is reported, and comes once it can", async ({ game, context }) => {
  await context.route("**/tutor_bg.wasm*", (route) => route.abort());
  await game.open(HARD.query);
  await game.press("h");
  await expect(game.notice).toContainText("did not start");
  await context.unrouteAll();
  await game.hint();
  await expect(game.status).toContainText("Look at");
});
