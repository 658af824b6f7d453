// The workbench by finger, mouse and keyboard. What follows from a proof is tested natively.

import type { Page } from "@playwright/test";
import { HARD, withDigit } from "./cli";
import { type Game, expect, test } from "./game";

/** The 7s of rows 2 and 6 lie in columns 4 and 8. */
const X_WING =
  "workbench.html?puzzle=100000569492056108056109240009640801064010000218035604040500016905061402621000005";

/** Presses a candidate where it is drawn. */
async function point(game: Game, row: number, column: number, digit: number) {
  const cell = game.cell(row * 9 + column - 10);
  const { width } = (await cell.boundingBox())!;
  const along = (key: number) => width * (0.2 + 0.3 * key);
  await cell.click({
    position: { x: along((digit - 1) % 3), y: along(Math.floor((digit - 1) / 3)) },
  });
}

const pick = (page: Page, role: string, name: RegExp) =>
  page.getByRole("group", { name: role, exact: true }).getByRole("button", { name }).click();

test("an X-Wing is proved with the mouse, turned, shared and applied", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(X_WING);
  for (const row of [2, 6]) {
    await point(game, row, 8, 7);
    await pick(page, "Truth", /^7 of row/);
  }
  await point(game, 1, 4, 7);
  await pick(page, "Link", /^7 of column/);
  await game.button(/^Does it fall/).click();
  await expect(game.status).toContainText("beside 7 in row 2 column 8 and 7 in row 6 column 8");
  await expect(page.locator(".proof .chosen")).toHaveCount(3);
  await game.expectAxeClean();

  await game.button("Find the links").click();
  await expect(game.status).toContainText("2 truths, 2 links: rank 0");
  await game.button("Cube").click();
  const edges = () => page.locator(".proof .edges").getAttribute("d");
  const [before, cube] = [await edges(), (await page.locator("#cube").boundingBox())!];
  await page.mouse.move(cube.x + 50, cube.y + 50);
  await page.mouse.down();
  await page.mouse.move(cube.x + 150, cube.y + 90);
  await page.mouse.up();
  await expect.poll(edges).not.toBe(before);

  await game.button("Row × digit").click();
  await game.button("Share link").click();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(game.cell(15)).toHaveAccessibleName(/^the 7 of row 2, a truth/);
  for (const square of [15, 51]) await game.expectNotes(square, "48");
  await expect(game.button("Apply")).toBeEnabled();
  await game.button("Apply").dblclick();
  await game.reload();
  await game.expectNotes(6, "2356");
});

test("keys and a typed chain do as much, on a small dark phone in Korean", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(`${X_WING}&lang=ko&view=columns`);
  await game.enter(57, "l", "End", "ArrowLeft", "l", "v", "v", "v", "v");
  await game.enter(15, "t", ...Array<string>(4).fill("ArrowDown"), "t");
  await expect(game.status).toContainText("트루스 2개, 링크 2개: 랭크 0 · 8개 지움");

  const field = page.getByLabel("유레카 표기로 쓴 체인");
  await field.fill("(7)r2c4=(7)r2c8 - (7)r6c4=(7)r6c8");
  await field.press("Enter");
  await expect(field).toHaveAttribute("aria-invalid", "true");
  expect(await page.evaluate(() => getSelection()!.toString())).toBe("(7)r2c8 - (7)r6c4");
  await game.expectAxeClean();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the menu and a hint lead to it, and a proof comes back as a move", async ({ game, page }) => {
  await game.open(HARD.query);
  await game.button("Menu").click();
  await game.dialog.getByRole("link", { name: /^Proof workbench/ }).click();
  await expect(page.getByText("counts as played with help")).toBeVisible();
  await page.goBack();
  await game.press("Escape");
  await expect(game.timer).toBeVisible();
  expect(JSON.stringify(await game.storage())).toContain("assist");

  await game.hint(3);
  await page.getByRole("link", { name: "See the proof" }).click();
  await expect(game.status).toContainText("This puts 6 into row 1 column 3.");
  await game.button("Apply to the game").click();
  await expect(game.timer).toBeVisible();
  await game.expectGrid(withDigit(HARD.puzzle, 2, 6));
  await game.press("z");
  await game.expectGrid(HARD.puzzle);
});
