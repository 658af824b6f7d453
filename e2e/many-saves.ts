// How long the list of games takes to open, for measure.ts.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { inRepo } from "./cli";
import { Game } from "./game";

const RECORDED = "crates/game/tests/releases/3958eb9/storage.json";

/** In the page: clicks, and resolves to the time until the list is on screen. */
function timeOpening(button: HTMLElement) {
  const start = performance.now();
  button.click();
  return new Promise<number>(function check(resolve) {
    if (!document.querySelector("dialog[open] li")) requestAnimationFrame(() => check(resolve));
    else requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
}

/**
 * Fills the storage with `count` saves as the first release wrote them. Then it loads the page
 * `samples` times, opens the list after `pause` milliseconds, and returns how many each opening took.
 */
export async function timeList(page: Page, count: number, pause: number, samples = 10) {
  const recorded = JSON.parse(readFileSync(inRepo(RECORDED), "utf8")) as Record<string, string>;
  await page.goto("./icon.svg");
  await page.evaluate(
    ({ count, text }) => {
      localStorage.clear();
      const save = JSON.parse(text) as { data: { number: number; played_at: number } };
      for (let number = 1; number <= count; number++) {
        save.data.number = number;
        save.data.played_at = 1_700_000_000_000 + ((number * 7919) % 10_007) * 60_000;
        localStorage.setItem(`hanbeon/game/level=hard&number=${number}`, JSON.stringify(save));
      }
    },
    { count, text: recorded["hanbeon/game/level=hard&number=1"] },
  );
  const game = new Game(page);
  const times = [];
  while (times.length < samples) {
    await game.open();
    await page.waitForTimeout(pause);
    times.push(await game.button(/^Choose a puzzle/).evaluate(timeOpening));
  }
  return times;
}
