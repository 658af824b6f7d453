// The page as a player meets it, served by the real binary.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { violations } from "./axe";
import { BINARY } from "./cli";

/** For `test.use`, where the headless shell misleads: it is faster, and finds any page installable. */
export const WHOLE_BROWSER = {
  channel: "chromium",
  launchOptions: { executablePath: process.env.CHROMIUM },
};

export class Game {
  readonly cells: Locator;
  readonly status: Locator;
  readonly dialog: Locator;
  readonly timer: Locator;
  readonly notice: Locator;

  constructor(readonly page: Page) {
    this.cells = page.getByRole("gridcell");
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
    this.timer = page.getByRole("timer");
    this.notice = page.getByRole("alert");
  }

  async open(query = "") {
    await this.page.goto(`./${query}`);
    await expect(this.cells).toHaveCount(81);
  }

  async reload() {
    await this.page.reload();
    await expect(this.cells).toHaveCount(81);
  }

  async inNewTab(query = "") {
    const other = new Game(await this.page.context().newPage());
    await other.open(query);
    return other;
  }

  cell = (index: number) => this.cells.nth(index);
  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  inDialog = (name: string | RegExp) => this.dialog.getByRole("button", { name, exact: true });
  key = (digit: string | number) => this.button(new RegExp(`^${digit} ?, `));
  puzzles = () => this.button(/^(Choose a puzzle|퍼즐 고르기)/).click();

  grid = () =>
    this.cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.digit || ".").join(""));
  expectGrid = (grid: string) => expect.poll(this.grid).toBe(grid);
  expectNotes = (index: number, notes: string) =>
    expect(this.cell(index)).toHaveAttribute("data-notes", notes);

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(index: number, ...keys: string[]) {
    await this.page.locator(`#cell-${index}`).focus();
    await this.press(...keys);
  }

  async finish(solution: string) {
    const grid = await this.grid();
    for (const [index, digit] of [...solution].entries()) {
      if (grid[index] !== digit) await this.enter(index, digit);
    }
    await expect(this.dialog).toBeVisible();
  }

  /** Presses H, and waits for each new stage. */
  async hint(stages = 1) {
    for (let stage = 0; stage < stages; stage++) {
      const before = await this.status.textContent();
      await this.press("h");
      await expect.poll(() => this.status.textContent(), { intervals: [10] }).not.toBe(before);
    }
  }

  /** Turns "Hints continue from my notes" off, so that a hint is the command line's. */
  async hintFromDigits() {
    await this.button(/^(Menu|메뉴)$/).click();
    await this.dialog.getByLabel(/from my notes|내 메모에서/).uncheck();
    await this.press("Escape");
  }

  async paste(text: string) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Presses the control, and returns the file that it saves. */
  async download(control: Locator) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), control.click()]);
    return {
      name: file.suggestedFilename(),
      mimeType: "",
      buffer: readFileSync(await file.path()),
    };
  }

  /** A headless tab is never hidden, so this says that it is. */
  async setHidden(hidden: boolean) {
    await this.page.evaluate((hidden) => {
      const visibilityState = hidden ? "hidden" : "visible";
      for (const [name, value] of Object.entries({ hidden, visibilityState })) {
        Object.defineProperty(document, name, { value, configurable: true });
      }
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** From here on, time passes only through `page.clock`. */
  async stopTime() {
    await this.page.clock.install({ time: "2031-03-09T12:00:00" });
    await this.page.clock.pauseAt("2031-03-09T12:00:01");
  }

  /** The cells whose background has this hue. */
  async cellsIn(hue: string) {
    const colours = await this.cells.evaluateAll((cells) =>
      cells.map((cell) => getComputedStyle(cell).backgroundColor),
    );
    return colours.flatMap((colour, index) => (hueOf(colour) === hue ? [index] : []));
  }

  async expectAxeClean() {
    expect(await violations(this.page)).toEqual([]);
  }

  storage = () => this.page.evaluate(() => ({ ...localStorage }) as Record<string, string>);
}

export function hueOf(colour: string) {
  const [red, green, blue, alpha] = colour.match(/[\d.]+/g)!.map(Number);
  if (alpha === 0) return "none";
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 10) return "grey";
  if (green > red && green > blue) return "green";
  if (blue > red) return "blue";
  return green - blue > red - green ? "yellow" : "red";
}

export const test = base.extend<{ game: Game }, { server: string }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, use) => {
      const server = spawn(BINARY, ["play", "--port", "0", "--no-open"]);
      for await (const url of createInterface(server.stdout)) {
        await use(url);
        break;
      }
      server.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  game: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) errors.push(message.text());
    });
    await use(new Game(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
