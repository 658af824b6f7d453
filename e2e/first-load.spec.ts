// What a first visit fetches, and how the page gets by until the second part of its code has come.

import { EASY, HARD, NEEDS_A_CHAIN, withDigit } from "./cli";
import { Game, expect } from "./game";
import { LATER, test } from "./host";

test("a classic board of any level takes at most 200 kB gzipped", async ({ game, page, host }) => {
  LATER.forEach(host.withhold);
  const links = ["?level=very-hard", "?level=extreme&number=1", `?puzzle=${NEEDS_A_CHAIN}&lang=ko`];
  for (const query of ["", HARD.query, ...links]) {
    const before = host.gzippedBytesServed();
    await game.open(query);
    expect(host.gzippedBytesServed() - before).toBeGreaterThan(100_000);
    expect(host.gzippedBytesServed() - before).toBeLessThanOrEqual(200_000);
    await page.goto("icon.svg");
    await page.evaluate(() => localStorage.clear());
  }
});

// A call into the second part would be an error in the page, which fails any test.
test("the first load plays a whole game, with every key and control", async ({
  game,
  page,
  host,
}) => {
  LATER.forEach(host.withhold);
  await game.open(EASY.query);
  const [first, second] = EASY.blanks;
  await game.cell(first).click();
  await game.cell(second).click({ modifiers: ["Control"] });
  await game.cell(first).dragTo(game.cell(80));
  await game.cell(first).dblclick();
  for (const key of [..."nxvsutrqwh", "Shift+S", "Enter", "Shift+ArrowDown", "Control+a", "End"]) {
    await game.enter(first, key, "5", "Shift+Digit6", "Delete", "z", "y", key, "Escape");
  }
  await game.press("p", "p", "Space", "Tab");
  await game.setHidden(true);
  await game.setHidden(false);
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  for (const control of await page.locator(".dock :is(button, input):visible").elementHandles()) {
    await control.dispatchEvent("click");
    await control.dispatchEvent("click");
  }
  await game.button("Menu").click();
  await game.press("Escape");
  await game.press("Escape", "Escape");
  await game.button("Clear board").click();
  await game.finish(EASY.solution);
  await game.press("Escape");
  await game.button("Medium").click();
  await expect(game.button(/^Choose a puzzle: Medium/)).toBeVisible();
});

test("a menu says if its code does not come, and play goes on", async ({ game, page }) => {
  await page.route("**/hanbeon_rest.wasm*", (route) => route.abort());
  await game.open(HARD.query);
  await game.button("Menu").click();
  await expect(game.notice).toContainText("did not start");
  await expect(game.dialog).toBeHidden();
  await game.enter(3, "9");
  await game.expectGrid(withDigit(HARD.puzzle, 3, 9));

  await page.unrouteAll();
  await game.button("Menu").click();
  await expect(game.inDialog("Export")).toBeVisible();
});

test("a page that needs the second part after all starts again with it", async ({ page }) => {
  const game = new Game(page);
  await page.route("**/hanbeon_rest.wasm*", () => {}, { times: 1 });
  const asked = page.waitForRequest("**/hanbeon_rest.wasm*");
  await game.open(HARD.query);
  await asked;
  await game.enter(3, "9");

  // Wording the damage takes the second part.
  const reloaded = page.waitForEvent("load");
  const other = await page.context().newPage();
  await other.goto("icon.svg");
  await other.evaluate(() => localStorage.setItem("hanbeon/records", '{"version":1,"data":7}'));
  await reloaded;
  await expect(game.notice).toContainText("damaged");
  await game.expectGrid(withDigit(HARD.puzzle, 3, 9));
});
