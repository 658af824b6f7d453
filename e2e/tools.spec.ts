// The solver's tools, by mouse, keyboard and touch. Their rules are tested in the game crate.

import { HARD } from "./cli";
import { type Game, expect, test } from "./game";

const KILLER = "?variant=killer&level=medium&number=1";

const expectSelected = (game: Game, cells: number[]) =>
  expect
    .poll(() =>
      game.cells.evaluateAll((all) =>
        all.flatMap((cell, index) => (cell.ariaSelected === "true" ? [index] : [])),
      ),
    )
    .toEqual(cells);

async function centre(game: Game, index: number) {
  const { x, y, width, height } = (await game.cell(index).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test("mouse and keyboard select several cells, and write in all as one move", async ({
  game,
  page,
}) => {
  await game.open(HARD.query);
  const [from, to] = [await centre(game, 2), await centre(game, 32)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expectSelected(game, [2, 12, 22, 32]);
  await game.press("Shift+ArrowRight");
  for (const cell of [3, 22]) await game.cell(cell).click({ modifiers: ["ControlOrMeta"] });
  await game.cell(80).focus();
  await expectSelected(game, [2, 3, 12, 32, 33]);
  await expect(page.getByText("5 cells selected")).toBeAttached();
  await expect(page.getByRole("grid")).toHaveAttribute("aria-multiselectable", "true");
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveId("cell-80");

  await game.button("Corner marks").click();
  await game.press("5", "1", "Shift+Digit3", "v", "4", "6", "z");
  await expect(game.cell(33)).toHaveAttribute("data-corner", "15");
  await expect(game.cell(2)).toHaveAccessibleName(
    "row 1 column 3, empty, notes 3, corner marks 1 5, colored green",
  );
  await expect(game.key(4)).toHaveAccessibleName(/green ?, marked/);
  await game.expectAxeClean();

  await game.cell(0).dblclick();
  await expectSelected(game, [0, 29, 67]);
  await game.press("Escape", "s", "ArrowRight", "ArrowRight", "Enter");
  await expectSelected(game, [0, 2]);
  await game.press("Escape", "v");
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("6");
  await expect(game.cell(2)).toHaveAttribute("data-digit", "6");
  await page.keyboard.up("6");
  await game.press("6");
  await expect(game.cell(2)).toHaveAttribute("data-digit", "");
});

test("corner marks stay in their cell, and clear of its notes and its sum", async ({ game }) => {
  await game.open(KILLER);
  await game.press("x");
  for (const [cell, digits] of [
    [0, "123456789"],
    [3, "1234"],
  ] as const) {
    await game.enter(cell, ...digits, ...[...digits].map((digit) => `Shift+Digit${digit}`));
    const faults = await game.cell(cell).evaluate((cell) => {
      const frame = cell.getBoundingClientRect();
      const boxes = [...cell.querySelectorAll(".marks > * > *")].map((mark) =>
        mark.getBoundingClientRect(),
      );
      const overlap = (a: DOMRect, b: DOMRect) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
      return boxes.map(
        (box) =>
          box.top < frame.top + frame.height / 4 ||
          box.bottom > frame.bottom ||
          box.right > frame.right ||
          boxes.some((other) => other !== box && overlap(box, other)),
      );
    });
    expect(faults).toEqual(Array(2 * digits.length).fill(false));
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  async function swipe(game: Game, from: number, to: number) {
    const session = await game.page.context().newCDPSession(game.page);
    const [start, end] = [await centre(game, from), await centre(game, to)];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("the tools come out with a setting, and then a finger drags", async ({ game }) => {
    await game.open(HARD.query);
    await game.cell(8).tap();
    await swipe(game, 2, 5);
    await expect(game.button("Corner marks")).toBeHidden();
    await expectSelected(game, [8]);
    await game.button("Menu").tap();
    await game.dialog.getByLabel("Solver's tools on every puzzle").check();
    await game.dialog.getByLabel("Digit first").check();
    await game.press("Escape");
    await swipe(game, 2, 5);
    await expectSelected(game, [2, 3, 4, 5]);
    await game.button("Select several").tap();
    for (const cell of [3, 7]) await game.cell(cell).tap();
    await expectSelected(game, [2, 4, 5, 7]);

    await game.button("Select several").tap();
    await game.cell(2).tap();
    await game.key(6).tap();
    await expect(game.key(6)).toHaveAttribute("aria-pressed", "true");
    await game.expectGrid(HARD.puzzle);
    await game.cell(9).tap();
    await expect(game.cell(9)).toHaveAttribute("data-digit", "6");
    await game.expectAxeClean();
  });

  test("with the tools out all fits, and a notice moves no key", async ({ game, page }) => {
    await page.addInitScript("navigator.storage.persist = async () => false");
    const sizes = [390, 320].flatMap((short) => {
      const long = short === 390 ? 664 : 568;
      return [
        { width: short, height: long },
        { width: long, height: short },
      ];
    });
    const places = async () => {
      const all = [];
      for (const size of sizes) {
        await page.setViewportSize(size);
        for (const part of await page.locator(".board, .modes, .words, .tools").all()) {
          await expect.soft(part).toBeInViewport({ ratio: 0.99 });
        }
        const words = page.locator(".words");
        expect(await words.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThan(3);
        all.push(await game.key(9).boundingBox());
      }
      return all;
    };
    await game.open(KILLER);
    const before = await places();
    await game.enter(0, "Shift+Digit1");
    await expect(page.getByText("may clear your games")).toBeVisible();
    expect(await places()).toEqual(before);
    await game.press("Delete");
    await game.hint();
    await places();
  });
});
