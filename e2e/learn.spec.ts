// The learning pages and the drills.

import type { Page } from "@playwright/test";
import { violations } from "./axe";
import { EASY, HARD, type Mark, type Step, hanbeon, indexOf, withDigit } from "./cli";
import { type Game, expect, test } from "./game";
import { staticHost } from "./host";

const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const drill = (technique: string, language = "en") =>
  `learn/${language}/practice.html?technique=${technique}&number=3`;

/** Opens drill 3 of a technique. The command line says what its first use of the technique is. */
async function openDrill(game: Game, technique: string, language = "en") {
  await game.open(drill(technique, language));
  await expect(game.page.getByRole("grid")).not.toHaveAttribute("aria-busy");
  const { puzzle, solution } = hanbeon("generate", "--needs", technique, "--number", "3");
  const steps: Step[] = hanbeon("explain", puzzle).steps;
  return { puzzle, solution, step: steps.find((step) => step.technique === technique)! };
}

async function inNewTab(game: Game, name: string | RegExp) {
  const opened = game.page.context().waitForEvent("page");
  await link(game.page, name).last().click();
  return opened;
}

test("a hint links to its technique's page, and stays open", async ({ game }) => {
  await game.open(HARD.query);
  await game.hint(2);
  const [name, hint] = [await game.status.locator("b").innerText(), await game.status.innerText()];
  await expect(heading(await inNewTab(game, name))).toHaveText(name);
  expect(await game.status.innerText()).toBe(hint);
});

test("the menu and the finish screen lead to pages in the game's language and theme", async ({
  game,
}) => {
  await game.open(`${EASY.query}&lang=ko`);
  await game.button("메뉴").click();
  await game.inDialog("어둡게").click();
  const contents = await inNewTab(game, /^규칙, 기법/);
  await expect(heading(contents)).toHaveText("스도쿠 배우기");
  await expect(contents.locator("html")).toHaveCSS("color-scheme", "dark");
  await link(contents, "English").click();
  await expect(heading(contents)).toHaveText("Learn Sudoku");
  await contents.close();

  await game.press("Escape");
  await game.finish(EASY.solution);
  await expect(heading(await inNewTab(game, "히든 싱글"))).toHaveText("히든 싱글");
});

test("the folder's own address follows the language chosen in the game", async ({ game, page }) => {
  await page.goto("learn/");
  await expect(heading(page)).toHaveText("Learn Sudoku");
  await game.open(HARD.query);
  await game.button("Menu").click();
  await game.inDialog("한국어").click();
  await page.goto("learn/");
  await expect(heading(page)).toHaveText("스도쿠 배우기");
});

test("a drill by keyboard: wrong, incomplete, right, next; the game is as it was", async ({
  game,
  page,
}) => {
  await game.open(HARD.query);
  await game.enter(3, "9");
  await page.goto("learn/en/naked-quad.html");
  const saved = await game.storage();
  await link(page, "Practice it").click();
  await expect(page).toHaveURL(/technique=naked-quad&number=\d+$/);

  const { step, solution } = await openDrill(game, "naked-quad");
  const strike = async (mark: Mark) => {
    await game.cell(indexOf(mark)).focus();
    await game.press(`${mark[2]}`);
  };
  const [first, ...rest] = step.eliminate;
  await strike([first[0], first[1], +solution[indexOf(first)]]);
  await game.press("Enter");
  await expect(game.status).toContainText("Not quite.");
  await game.press("z");
  await strike(first);
  await expect(game.cell(indexOf(first))).toHaveAccessibleName(new RegExp(`struck ${first[2]}$`));
  await game.press("Enter");
  await expect(game.status).toContainText("Right so far.");
  for (const mark of rest) await strike(mark);
  await game.press("Enter");
  await expect(game.status).toContainText(`Well spotted. ${step.text}`);
  await game.press("Enter");
  await expect(page).toHaveURL(/number=4$/);
  await game.press("ArrowDown", "ArrowDown", "ArrowRight");
  await expect(page.locator("[aria-selected=true]")).toBeFocused();

  expect(await game.storage()).toEqual(saved);
  await link(page, "Play").click();
  await game.expectGrid(withDigit(HARD.puzzle, 3, 9));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test("a single is placed by touch, and its whole puzzle opens in the game", async ({
    game,
    page,
  }) => {
    const { step, puzzle } = await openDrill(game, "hidden-single", "ko");
    await expect(game.button("다음 문제")).toBeInViewport({ ratio: 1 });
    await game.cell(indexOf(step.place[0])).tap();
    await game.button(`${step.place[0][2]}`).tap();
    await expect(game.status).toContainText("잘 찾았습니다.");
    await link(page, "이 퍼즐 처음부터 풀기").tap();
    await expect(game.timer).toBeVisible();
    await game.expectGrid(puzzle);
  });
});

test("help says where to look, then shows the answer and keeps the focus", async ({ game }) => {
  const { step } = await openDrill(game, "x-wing");
  await game.button("Hint").click();
  await expect(game.status).toContainText("Look at");
  await game.button("Show me").click();
  await expect(game.status).toContainText(step.text);
  await expect(game.page.locator(".struck")).toHaveCount(step.eliminate.length);
  await expect(game.button("Next drill")).toBeFocused();
});

test("a link to no drill says so, and offers the drills there are", async ({ game, page }) => {
  await page.goto(drill("forcing-net"));
  await expect(game.notice).toContainText("names no drill");
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(28);
});

const SCREENS = [
  ["light", "en", 1280],
  ["dark", "ko", 320],
] as const;
const PAGES = [
  "index",
  "rules",
  "levels",
  "mathematics",
  "atlas",
  "history",
  "x-wing",
  "bug",
  "practice",
];
for (const [colorScheme, language, width] of SCREENS) {
  test(`pages and drills fit and pass axe: ${colorScheme}, ${language}, ${width} wide`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    const inspect = async (name: string) => {
      expect.soft(await violations(page), name).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
        .toBe(width);
    };
    for (const name of PAGES) {
      await page.goto(`learn/${language}/${name}.html`);
      await inspect(name);
    }
    await openDrill(game, "xy-wing", language);
    await inspect("a drill");
    await game.hint(2);
    await inspect("its answer");
  });
}

test.describe("on a static host", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit to the game, pages and drills work with the host gone", async ({
    game,
    page,
  }) => {
    const host = await staticHost();
    try {
      await page.goto(host.url);
      const isCached = () => page.evaluate(() => !!navigator.serviceWorker.controller);
      await expect.poll(isCached, { timeout: 30_000 }).toBe(true);
    } finally {
      host.stop();
    }
    await page.goto(`${host.url}learn/`);
    await link(page, /^Jellyfish/).click();
    await expect(page.getByRole("img")).toBeVisible();
    await link(page, "Practice it").click();
    await game.button("Hint").click();
    await expect(game.status).toContainText("Look at");
  });
});
