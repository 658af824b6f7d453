// No move is lost.

import { EASY, HARD, withDigit } from "./cli";
import { Game, expect, test } from "./game";

const [first, second, third] = HARD.blanks;

test("erasing or overwriting a wrong digit brings back the notes that it wiped", async ({
  game,
}) => {
  await game.open(HARD.query);
  await game.enter(first, "Shift+Digit1", "Shift+Digit5");
  for (const mend of ["Delete", "9"]) {
    await game.enter(second, "5");
    await game.expectNotes(first, "1");
    await game.reload();
    await game.enter(second, mend);
    await game.expectNotes(first, "15");
  }
});

test("board, notes, time, undo and redo return after a crash", async ({ game, page, context }) => {
  await game.open(HARD.query);
  await expect(game.timer).toHaveText("0:02");
  await game.enter(second, "9");
  await game.enter(first, "Shift+Digit1", "Shift+Digit5", "z");
  await game.expectNotes(first, "1");
  const crash = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => "the page is gone");
  await crash;

  const next = await game.inNewTab();
  await expect(next.timer).not.toHaveText(/0:0[01]/, { timeout: 500 });
  await next.expectGrid(withDigit(HARD.puzzle, second, 9));
  await next.expectNotes(first, "1");
  await next.press("y");
  await next.expectNotes(first, "15");
  await next.press("z", "z", "z");
  await next.expectGrid(HARD.puzzle);
});

test("two tabs on one puzzle follow each other", async ({ game }) => {
  await game.open(HARD.query);
  const other = await game.inNewTab(HARD.query);
  let grid = HARD.puzzle;
  const moves = HARD.blanks.slice(0, 12).map((cell) => [cell, HARD.solution[cell]] as const);
  moves.forEach(([cell, digit]) => (grid = withDigit(grid, cell, digit)));
  await Promise.all(
    [game, other].map(async (tab, turn) => {
      for (const [cell, digit] of moves.filter((_, index) => index % 2 === turn))
        await tab.enter(cell, digit);
    }),
  );
  await game.expectGrid(grid);
  await other.expectGrid(grid);
  await other.enter(77, "1");
  await expect(game.cell(77)).toHaveAttribute("data-digit", "1");
  await game.press("z");
  await other.expectGrid(grid);
});

test("two tabs on different puzzles keep both", async ({ game }) => {
  await game.open(HARD.query);
  const other = await game.inNewTab(EASY.query);
  await game.enter(first, "1");
  await other.enter(EASY.blanks[0], "3");
  await game.reload();
  await other.reload();
  await game.expectGrid(withDigit(HARD.puzzle, first, 1));
  await other.expectGrid(withDigit(EASY.puzzle, EASY.blanks[0], 3));
});

test("after a shared link or New puzzle, each game with a move is listed", async ({ game }) => {
  await game.open(HARD.query);
  await game.enter(first, "1");
  await game.open("?level=easy&number=2");
  await game.open(EASY.query);
  await game.enter(EASY.blanks[0], "1");
  await game.button("Medium").click();
  await game.inDialog("New puzzle").click();
  await expect(game.button(/: Medium No/)).toBeVisible();
  await game.button("Fill candidates").click();
  await game.puzzles();
  await expect(game.dialog.getByRole("listitem")).toHaveText([
    /^Medium/,
    /^Easy · No\. 1 /,
    /^Hard · No\. 4711 52 to go/,
  ]);
  await game.inDialog("Delete Easy · No. 1").click();
  await game.inDialog("Delete").click();
  await game.inDialog(/^Hard · No/).click();
  await game.expectGrid(withDigit(HARD.puzzle, first, 1));
  await game.puzzles();
  await expect(game.dialog.getByRole("listitem")).toHaveText([/^Hard/, /^Medium/]);
});

test("with full storage play goes on, and is saved once there is room", async ({ game, page }) => {
  await game.open(HARD.query);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.enter(first, "1");
  await game.enter(second, "3");
  await expect(game.notice).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("0"));
  await game.enter(third, "5");
  const grid = await game.grid();
  expect(grid.slice(first, third + 1)).toBe("135");
  await game.reload();
  await game.expectGrid(grid);
});

test("with blocked storage play goes on, and games last as long as the tab", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await game.open(HARD.query);
  await expect(game.notice).toContainText("blocks storage");
  await game.enter(first, "1");
  await game.button("Easy").click();
  await game.inDialog("New puzzle").click();
  await expect(game.button(/: Easy No/)).toBeVisible();
  await game.puzzles();
  await game.inDialog(/^Hard · No/).click();
  await game.expectGrid(withDigit(HARD.puzzle, first, 1));
});

for (const [notice, spoil] of [
  ["damaged", (text: string) => text.slice(0, -9)],
  ["newer version", (text: string) => text.replace('"version":1', '"version":99')],
] as const) {
  test(`a save that is ${notice} is kept untouched while play goes on`, async ({ game, page }) => {
    await game.open(HARD.query);
    await game.enter(first, "1");
    const stored = Object.entries(await game.storage());
    const spoiled = Object.fromEntries(stored.map(([key, text]) => [key, spoil(text)]));
    await page.goto("icon.svg");
    await page.evaluate((spoiled) => void Object.assign(localStorage, spoiled), spoiled);

    await game.open(HARD.query);
    await expect(game.notice).toContainText(notice);
    await game.enter(second, "3");
    await game.open();
    await game.expectGrid(withDigit(HARD.puzzle, second, 3));
    expect(await game.storage()).toMatchObject(spoiled);
  });
}

test("one file carries all games and best times to another browser", async ({
  game,
  browser,
  baseURL,
}) => {
  await game.open(EASY.query);
  await game.finish(EASY.solution);
  await game.open(HARD.query);
  await game.enter(first, "1");
  await game.button("Menu").click();
  const exported = await game.download(game.inDialog("Export"));

  const other = new Game(await browser.newPage({ baseURL }));
  await other.open(HARD.query);
  const notExport = { name: "notes.json", mimeType: "text/plain", buffer: Buffer.from("{") };
  for (const [file, notice] of [
    [notExport, "Nothing was changed"],
    [exported, "Games imported: 2"],
  ] as const) {
    await other.button("Menu").click();
    await other.page.getByLabel("Import").setInputFiles(file);
    await expect(other.notice).toContainText(notice);
  }
  await other.expectGrid(withDigit(HARD.puzzle, first, 1));
  await other.puzzles();
  await expect(other.inDialog(/^Easy Best/)).toBeVisible();
  await expect(other.inDialog(/^Easy · No\. 1 Solved in/)).toBeVisible();
  await other.page.close();
});
