// Keyboards of every kind, and puzzles that players bring.

import { EASY, HARD, withDigit } from "./cli";
import { type Game, expect, test } from "./game";

const [first] = HARD.blanks;

/** A key as the browser's input layer reports it, which Playwright's US layout cannot type. */
async function rawKey(game: Game, key: string, code: string, shift = false) {
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key,
    code,
    modifiers: shift ? 8 : 0,
  });
}

async function startDraft(game: Game) {
  await game.open(HARD.query);
  await game.puzzles();
  await game.inDialog("Type in or paste your own").click();
}

test("shortcuts work with a Korean input method on", async ({ game }) => {
  await game.open(HARD.query);
  await game.enter(first);
  await rawKey(game, "ㅜ", "KeyN");
  await game.press("1", "5");
  await rawKey(game, "ㅋ", "KeyZ");
  await game.expectNotes(first, "1");
  await rawKey(game, "Process", "KeyN");
  await expect(game.button("Notes")).toHaveAttribute("aria-pressed", "false");
});

test("on AZERTY digits follow the key's place and letters its label", async ({ game }) => {
  await game.open(HARD.query);
  await game.enter(first);
  await rawKey(game, "!", "Digit1", true);
  await rawKey(game, "é", "Digit2");
  await game.expectGrid(withDigit(HARD.puzzle, first, 2));
  await rawKey(game, "z", "KeyW");
  await game.expectNotes(first, "1");
});

test("Windows' Shift with the number pad writes a note, and the selection stays", async ({
  game,
}) => {
  await game.open(HARD.query);
  await game.enter(first);
  await rawKey(game, "ArrowDown", "Numpad2");
  await game.expectNotes(first, "2");
  await expect(game.cell(first)).toHaveAttribute("aria-selected", "true");
});

test("a newspaper puzzle is typed straight through, and outlasts a reload", async ({
  game,
  page,
}) => {
  await startDraft(game);
  let blanks = 0;
  await page.keyboard.type(HARD.puzzle.replace(/\./g, () => "0. "[blanks++ % 3]));
  await game.expectGrid(HARD.puzzle);
  await expect(game.status).toContainText("exactly one solution. Level: Hard.");
  await game.reload();
  await game.button("Play").click();
  await expect(game.button(/: Hard Your puzzle/)).toBeVisible();
  await game.enter(first, "1");
  await game.open();
  await game.expectGrid(withDigit(HARD.puzzle, first, 1));
});

test("a clash, no solution or several are said at once", async ({ game }) => {
  await startDraft(game);
  await game.press("5", "0", "5");
  await expect(game.status).toContainText("two 5s in row 1: row 1 column 1 and row 1 column 3");
  expect(await game.cellsIn("red")).toEqual([0, 2]);
  await game.press("Backspace");
  await expect(game.status).toContainText(
    /more than one solution: row \d column \d can be \d or \d, and row/,
  );
  await expect(game.button("Play")).toBeDisabled();
  await game.paste(withDigit(HARD.puzzle, first, 1));
  await expect(game.status).toContainText("There is no solution");
});

test("paste takes what the command line reads, and names what it cannot", async ({
  game,
  page,
}) => {
  await startDraft(game);
  const rows = HARD.puzzle.match(/.{9}/g)!;
  for (const text of [
    HARD.puzzle,
    `Tuesday\r\n${rows.join("\r\n")}`,
    `:0000:x:${HARD.puzzle}:::`,
  ]) {
    await game.button("Clear").click();
    await game.paste(text);
    await game.expectGrid(HARD.puzzle);
  }
  await page.getByLabel("Or paste a puzzle here").fill(HARD.puzzle.slice(1));
  await expect(game.status).toContainText("Line 1 of the pasted text: 80 cells, expected 81.");
  await game.expectGrid(HARD.puzzle);
});

test("a file opens in any encoding, and its puzzles are shown in turn", async ({ game, page }) => {
  await game.open(HARD.query);
  const choose = async (buffer: Buffer) => {
    await game.puzzles();
    const file = { name: "puzzles.csv", mimeType: "text/csv", buffer };
    await page.getByLabel("Open a file").setInputFiles(file);
  };
  const sheet = (puzzle: string) =>
    puzzle.match(/.{9}/g)!.map((row) => [...row].join("\t").replaceAll(".", ""));
  const turned = [...HARD.puzzle].reverse().join("");
  const lines = ["\ufeff1번", ...sheet(HARD.puzzle), "2번", ...sheet(turned)];
  await choose(Buffer.from(lines.join("\r\n"), "utf16le"));
  await expect(page.getByText("1 / 2")).toBeVisible();
  await game.expectGrid(HARD.puzzle);
  await game.button("Next puzzle").click();
  await game.expectGrid(turned);
  await expect(game.button("Play")).toBeEnabled();

  // CP949's full-width digits and dots.
  await choose(Buffer.from([...HARD.puzzle].flatMap((cell) => [0xa3, cell.charCodeAt(0) + 0x80])));
  await game.expectGrid(HARD.puzzle);
  await choose(Buffer.from("%PDF-1.7"));
  await expect(game.status).toContainText("The file holds no puzzle.");
});

test("text that a keyboard inserts line by line is read whole", async ({ game, page }) => {
  await startDraft(game);
  await page.getByLabel("Or paste a puzzle here").focus();
  await page.evaluate(
    (text) => document.execCommand("insertText", false, text),
    HARD.puzzle.match(/.{9}/g)!.join("\n"),
  );
  await game.expectGrid(HARD.puzzle);
});

test("a file's 500th puzzle is typed, not tapped to, and Link copied does not hide it", async ({
  game,
  page,
}) => {
  await game.open(HARD.query);
  await game.button("Share link").click();
  await expect(game.notice).toBeVisible();
  await game.paste(`${HARD.puzzle}\n`.repeat(499) + `${EASY.puzzle}\n`.repeat(600));
  await expect(game.status).toContainText("Only the first 1000 puzzles were read.");
  await page.getByLabel("Go to puzzle").click();
  await page.keyboard.type("500");
  await game.expectGrid(EASY.puzzle);
  await game.button("Play").click();
  await expect(game.button(/: Easy Your puzzle/)).toBeVisible();
});

test("a half-typed puzzle and one's own puzzles can be told apart in the list", async ({
  game,
}) => {
  await startDraft(game);
  await game.press("4", "2");
  for (const puzzle of [EASY.puzzle, [...EASY.puzzle].reverse().join("")]) {
    await game.paste(puzzle);
    await game.expectGrid(puzzle);
    await game.button("Play").click();
    await game.enter(puzzle.indexOf("."), "1");
  }
  await game.puzzles();
  const own = game.dialog.getByText(/Your puzzle/);
  await expect(own).toHaveCount(2);
  expect(new Set(await own.allTextContents()).size).toBe(2);
  await game.inDialog(/^Being typed in/).click();
  await game.expectGrid("42".padEnd(81, "."));
});

test("Space belongs to a button that was tabbed to, not to one that was clicked", async ({
  game,
  page,
}) => {
  await page.goto("./?variant=16x16&level=easy&number=1");
  await expect(game.cells).toHaveCount(256);
  const blank = (await game.grid()).indexOf(".");
  await game.enter(blank, "a", "b", "c");
  await game.button("Undo").click();
  await game.press("Space");
  await expect(game.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await expect(game.cell(blank)).toHaveAttribute("data-digit", "B");
  await game.press("Tab", "Shift+Tab", "Space");
  await expect(game.cell(blank)).toHaveAttribute("data-digit", "A");
});

test("a bad link says what is wrong, as text, and a game still opens", async ({ game, page }) => {
  await game.open("?level=<img src=x>&number=1");
  await expect(game.notice).toContainText("its level is “<img src=x>”");
  await expect(page.locator("img")).toHaveCount(0);
  await game.open("?puzzle=123");
  await expect(game.notice).toContainText("3 cells instead of 81");
  await game.open(`?puzzle=${withDigit(HARD.puzzle, first, 7)}`);
  await expect(game.status).toContainText("two 7s in row 1");
});
