// Plays in a release's page, and writes what it stored, exported and showed for
// crates/game/tests/suite/release.rs. `cargo xtask record` runs it.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { HARD, hanbeon, inRepo, numbered, quietMistake } from "./cli";
import { Game, expect, test } from "./game";

type Puzzle = { query: string; puzzle: string; solution: string; blanks: number[] };

const LEVELS = { Easy: "easy", Medium: "medium", Hard: "hard", "Very hard": "very-hard" };
const VARIANTS = ["4x4", "6x6", "16x16", "x", "windoku", "jigsaw", "antiknight", "killer"];

function variant(name: string): Puzzle {
  const { givens, solution } = hanbeon("generate", "--variant", name, "--level=easy", "--number=1");
  const blanks = [...givens].flatMap((symbol, index) => (symbol === "." ? [index] : []));
  return { query: `?level=easy&number=1&variant=${name}`, puzzle: givens, solution, blanks };
}

const seconds = (face: string) => face.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);

/** One browser's profile, in which time passes only between moves. */
class Player extends Game {
  /** The address of each game, and whether help was taken in it. */
  readonly games = new Map<string, boolean>();

  static async in(browser: Browser, baseURL?: string) {
    const player = new Player(await browser.newPage({ baseURL }));
    await player.stopTime();
    return player;
  }

  private address = () => new URL(this.page.url()).search;
  tookHelp = (helped = true) => this.games.set(this.address(), helped);

  async begin(query: string) {
    await this.page.goto(`./${query}`);
    await expect(
      this.page.locator("[role=grid]:not([aria-busy]) [data-digit]").first(),
    ).toBeAttached();
    if (!this.games.has(this.address())) this.tookHelp(false);
  }

  async move(cell: number, ...keys: string[]) {
    await this.page.clock.runFor(750);
    await this.enter(cell, ...keys);
  }

  async fill({ solution }: Puzzle, cells: number[]) {
    for (const cell of cells) await this.move(cell, solution[cell]);
  }

  async solve(puzzle: Puzzle) {
    await this.begin(puzzle.query);
    await this.fill(puzzle, puzzle.blanks);
    await expect(this.dialog).toBeVisible();
  }

  async export() {
    await this.press("Escape");
    await this.button("Menu").click();
    const download = this.page.waitForEvent("download");
    await this.inDialog("Export").click();
    await this.press("Escape");
    return readFileSync(await (await download).path());
  }

  async import(buffer: Buffer) {
    await this.button("Menu").click();
    const file = { name: "games.json", mimeType: "application/json", buffer };
    await this.page.getByLabel("Import").setInputFiles(file);
    await expect(this.notice).toContainText("Games imported");
  }

  /** The digits, with the notes in brackets. */
  board = () =>
    this.cells.evaluateAll((cells) =>
      cells.map(({ dataset: { digit, notes } }) => (notes ? `(${notes})` : digit || ".")).join(""),
    );

  /** Each game as the page shows it, which may change it. */
  async shownGames() {
    const shown = [];
    for (const [query, assisted] of this.games) {
      await this.begin(query);
      const paused = (await this.button("Pause").getAttribute("aria-pressed")) === "true";
      if (paused) await this.button("Pause").click();
      const finished = await this.button("Pause").isDisabled();
      const [board, time] = [await this.board(), await this.timer.textContent()];
      shown.push({ query, board, seconds: seconds(time!), finished, assisted, paused });
    }
    return shown;
  }

  async shownBestTimes() {
    const best = [];
    await this.puzzles();
    for (const variant of ["classic", ...VARIANTS]) {
      await this.dialog.getByLabel("Kind of Sudoku").selectOption(variant);
      const levels = this.dialog.getByRole("group", { name: "New puzzle" }).getByRole("button");
      for (const text of await levels.allTextContents()) {
        const [level, time] = text.trim().split(" Best ");
        best.push([variant, LEVELS[level as keyof typeof LEVELS], time ? seconds(time) : null]);
      }
    }
    await this.press("Escape");
    return best;
  }
}

async function playAlone(player: Player) {
  await player.solve(numbered("easy", 1));
  await player.solve(variant("4x4"));

  const replayed = numbered("easy", 2);
  await player.solve(replayed);
  await player.inDialog("Play it again").click();
  await player.fill(replayed, replayed.blanks.slice(3, 6));

  const assisted = variant("6x6");
  await player.begin(assisted.query);
  await player.hint();
  await player.press("Escape");
  player.tookHelp();
  await player.fill(assisted, assisted.blanks);
  await expect(player.dialog).toContainText("Solved with help");

  const paused = numbered("medium", 1);
  await player.begin(paused.query);
  await player.fill(paused, paused.blanks.slice(0, 2));
  await player.press("p");
  await player.page.clock.runFor(5000);
  await player.press("p");
  await player.button("Fill candidates").click();
  player.tookHelp();
  await player.fill(paused, paused.blanks.slice(2, 4));
  await player.press("p");

  // A mistake that was mended, then one that is rewound, with a note after it.
  const rewound = numbered("very-hard", 42);
  const wrong = quietMistake(rewound);
  await player.begin(rewound.query);
  await player.fill(rewound, rewound.blanks.slice(-2));
  await player.move(wrong.cell, wrong.digit, "Delete");
  await player.fill(rewound, rewound.blanks.slice(-4, -2));
  await player.move(wrong.cell, wrong.digit);
  await player.move(rewound.blanks[9], "Shift+Digit4");
  await player.hint();
  player.tookHelp();
  await player.button("Rewind").click();
  await player.move(rewound.blanks[10], "Shift+Digit2");

  for (const name of VARIANTS.slice(2)) {
    const puzzle = variant(name);
    await player.begin(puzzle.query);
    await player.fill(puzzle, puzzle.blanks.slice(0, 2));
    await player.move(puzzle.blanks[5], name === "16x16" ? "Shift+P" : "Shift+Digit9");
  }

  const own = numbered("medium", 8);
  await player.begin(`?puzzle=${own.puzzle}`);
  await player.fill(own, own.blanks.slice(0, 3));
  await player.button("Clear board").click();
  await player.fill(own, own.blanks.slice(3, 5));
  await player.begin(
    "?puzzle=1.............3.&size=4&rules=boxes-diagonals-killer&cages=3.0.1-4.8.13",
  );
  await player.move(1, "2");
}

async function exchangeGames(player: Player, other: Player) {
  const [shared, twice] = [numbered("hard", 1), numbered("hard", 2)];
  await player.begin(shared.query);
  await player.fill(shared, shared.blanks.slice(0, 2));
  await other.begin(twice.query);
  await other.fill(twice, twice.blanks.slice(0, 3));
  await other.import(await player.export());
  await other.begin(shared.query);
  await other.fill(shared, shared.blanks.slice(2, 6));

  await player.fill(shared, shared.blanks.slice(-2));
  await player.begin(twice.query);
  await player.fill(twice, twice.blanks.slice(-4));
  await player.import(await other.export());
}

/** Leaves moves to undo and one to redo. */
async function playLast(player: Player) {
  const [first, second, third] = HARD.blanks;
  await player.begin(HARD.query);
  await player.move(first, "Shift+Digit1", "Shift+Digit5", "Shift+Digit6", "Shift+Digit6");
  await player.move(second, "5", "Delete", "9", "z", "y");
  await player.move(third, "1", "z");
}

test("record the saves", async ({ browser, baseURL }) => {
  const player = await Player.in(browser, baseURL);
  await playAlone(player);
  await exchangeGames(player, await Player.in(browser, baseURL));
  await playLast(player);
  const exported = (await player.export()).toString();

  await player.puzzles();
  await player.inDialog("Type in or paste your own").click();
  await player.press("8", "0", "0", "3", "6");
  const draft = await player.grid();
  await player.button("Menu").click();
  for (const name of ["Dark", "C7"]) await player.inDialog(name).click();
  await player.dialog.getByLabel("Hide the timer").check();
  await player.inDialog("한국어").click();
  const storage = await player.storage();
  await player.inDialog("English").click();
  await player.dialog.getByLabel("Hide the timer").uncheck();

  const games = await player.shownGames();
  const best = await player.shownBestTimes();
  await player.begin(HARD.query);
  const history = [];
  for (const key of "yzzzzzzzz") {
    await player.move(0, key);
    history.push([key === "y" ? "redo" : "undo", await player.board()]);
  }

  const sorted = Object.fromEntries(Object.entries(storage).sort());
  const shown = { games, best, last: HARD.query, history, draft };
  const folder = inRepo(`crates/game/tests/releases/${process.env.HANBEON_RELEASE}/`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}export.json`, exported);
  writeFileSync(`${folder}storage.json`, `${JSON.stringify(sorted, null, 1)}\n`);
  writeFileSync(`${folder}shown.json`, `${JSON.stringify(shown, null, 1)}\n`);
});
