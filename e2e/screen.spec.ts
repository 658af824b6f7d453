// The caption, the theme, other symbols, the zoom and the combinations.

import { EASY, HARD } from "./cli";
import { expect, test } from "./game";
import { staticHost } from "./host";

test("the first paint has the stored theme, before any wasm", async ({ page }) => {
  const host = await staticHost();
  host.withhold("hanbeon_bg.wasm");
  await page.emulateMedia({ colorScheme: "light" });
  await page.addInitScript(() => {
    localStorage.setItem("hanbeon/settings", '{"version":1,"data":{"theme":"dark"}}');
    // What the page is painted with once it has anything to paint.
    new MutationObserver((_, observer) => {
      if (!document.body) return;
      Object.assign(window, { firstTheme: document.documentElement.dataset.theme });
      observer.disconnect();
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 24, 27)");
  await expect.poll(() => page.evaluate("window.firstTheme")).toBe("dark");
  await expect(page.locator('meta[media="all"]')).toHaveAttribute("content", "#17181b");
  await expect(page.locator('meta[media="not all"]')).toHaveCount(1);
  host.stop();
});

test("a double click on New deals one puzzle", async ({ game, page, context }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(EASY.query);
  const { x, y } = (await game.button("New puzzle").boundingBox())!;
  // The guard's time stands still, so the second click comes within it, but after the deal.
  const session = await context.newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.mouse.click(x + 20, y + 20);
  await expect.poll(game.grid).not.toBe(EASY.puzzle);
  await page.mouse.click(x + 20, y + 20);
  await expect(page.getByRole("grid")).not.toHaveAttribute("aria-busy");
  await page.goBack();
  await game.expectGrid(EASY.puzzle);
});

test("today's puzzle says so, and a dialog stops the clock and hides it", async ({
  game,
  page,
}) => {
  await game.stopTime();
  await game.open("?level=easy&number=310309");
  await expect(game.button(/^Choose a puzzle/)).toContainText("Today · No. 310309");
  await expect(page.getByLabel("Check mistakes")).toHaveAccessibleDescription(/no best time/);
  await game.enter((await game.grid()).indexOf("."), "1");
  await game.puzzles();
  const today = game.dialog.getByRole("group", { name: "Today's puzzle" }).getByRole("button");
  await expect(today.nth(0)).toHaveText("Easy Begun");
  await expect(today.nth(1)).toHaveText("Medium");
  await expect(game.inDialog(/^Easy · Today/)).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCSS("opacity", "0");
  await page.clock.runFor(5000);
  await game.press("Escape");
  await expect(page.getByRole("grid")).toHaveCSS("opacity", "1");
  await page.clock.runFor(2300);
  await expect(game.timer).toHaveText("0:02");
});

test("letters and colors stand for the digits everywhere but in the data", async ({
  game,
  page,
}) => {
  const choose = async (symbols: string) => {
    await game.button("Menu").click();
    await game.inDialog(symbols).click();
    await game.press("Escape");
  };
  const [first, second] = HARD.blanks;
  await game.open(HARD.query);
  await choose("Letters");
  await game.enter(first, "h");
  await game.enter(second, "Shift+KeyA", "Shift+Digit2");
  await expect(game.cell(first)).toHaveText("H");
  await expect(game.cell(first)).toHaveAttribute("data-digit", "8");
  await expect(game.cell(second)).toHaveAccessibleName(/notes A B/);
  await game.expectNotes(second, "12");

  await choose("Colors");
  await game.cell(first).click();
  await game.button(/^3, yellow star/).click();
  await expect(game.cell(first)).toHaveAccessibleName(/yellow star, entered/);
  await expect(page.locator(".sheets svg")).toHaveText(/^[♥■★▲◆●✿✚⌂]+$/);
  await game.press("Delete");
  await game.hint(3);
  await expect(game.status).toContainText("The orange circle of box 1");
  await expect(game.button("Place orange circle")).toBeVisible();
  await game.expectAxeClean();
  const fonts = await page.evaluate(() => document.fonts.load('1em "Hanbeon Shapes"', "★"));
  expect(fonts).toHaveLength(1);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("a zoomed board has legible notes, and follows the selection", async ({
    game,
    page,
    context,
  }) => {
    await page.goto("?variant=16x16&level=easy&number=1");
    await expect(game.cells).toHaveCount(256);
    const pad = await page.locator(".pad").boundingBox();
    const note = page.locator(".note").first();
    const noteSize = () => note.evaluate((note) => parseFloat(getComputedStyle(note).fontSize));
    await game.enter((await game.grid()).indexOf("."), "Shift+KeyA");
    await game.button("Zoom the board").tap();
    expect(await noteSize()).toBeGreaterThanOrEqual(11);
    expect(await page.locator(".pad").boundingBox()).toEqual(pad);
    await game.enter(240, "End");
    await expect(game.cell(255)).toBeInViewport({ ratio: 0.95 });
    await expect(game.cell(0)).not.toBeInViewport();
    await game.expectAxeClean();

    await game.press("?");
    for (const corner of [0, 255]) await expect(game.cell(corner)).toBeInViewport({ ratio: 0.95 });
    await game.press("Escape");
    await page.setViewportSize({ width: 568, height: 320 });
    await expect.poll(noteSize).toBeGreaterThanOrEqual(11);
    await expect(game.cell(255)).toBeInViewport({ ratio: 0.95 });

    const session = await context.newCDPSession(page);
    for (const [type, apart] of [
      ["touchStart", 120],
      ["touchMove", 60],
      ["touchMove", 20],
    ] as const) {
      const touchPoints = [-apart, apart].map((offset, id) => ({ id, x: 150 + offset, y: 150 }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(game.button("Zoom the board")).toHaveAttribute("aria-pressed", "false");
    await game.press("+");
    await expect(game.button("Zoom the board")).toHaveAttribute("aria-pressed", "true");
  });

  test("combinations follow the selection, and move nothing", async ({ game, page }) => {
    await game.open("?variant=killer&level=easy&number=1");
    const [opener, list] = [game.button(/^Combinations/), page.locator(".combinations")];
    const places = () => Promise.all([".pad", ".board"].map((s) => page.locator(s).boundingBox()));
    const before = await places();
    await expect(opener).toBeHidden();
    await game.cell(30).tap();
    await expect(list).toBeEmpty();
    await opener.tap();
    await expect(list).toContainText("Cage 3: 1+2");
    await game.cell(3).tap();
    await expect(list).toContainText("Cage 11: ");
    expect(await places()).toEqual(before);
    await game.expectAxeClean();
    await game.press("Shift+KeyS");
    await expect(list).toBeEmpty();
  });
});
