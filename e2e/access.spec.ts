// Every screen, for every player.

import { violations } from "./axe";
import { EASY, HARD, NEEDS_A_CHAIN, quietMistake, positionWhere, withDigit } from "./cli";
import { type Game, expect, test } from "./game";

/** Its hint has the longest text on the way through puzzles 1 to 300 of every level. */
const WORDIEST =
  "17........6915...3.3.7..81.943285..17.69315.4.5167493..17..9.5.5...17.96.9.5..1.7";

let wing: string | undefined;

/** Brings up each screen in turn. */
async function tour(game: Game, language: string, visit: (screen: string) => Promise<void>) {
  const grid = (wing ??= positionWhere("hard", ([step]) => step.technique === "xy-wing").grid);
  const close = () => game.press("Escape");
  const screens: Record<string, () => Promise<unknown>> = {
    notice: () => game.open(`?level=hard&number=0&lang=${language}`),
    nudge: () => game.open(`?puzzle=${grid}&lang=${language}`).then(() => game.hint()),
    technique: () => game.hint(),
    elimination: () => game.hint(),
    single: () => game.hint(),
    longest: () => game.open(`?puzzle=${WORDIEST}&lang=${language}`).then(() => game.hint(4)),
    fill: async () => {
      await game.open(`?puzzle=${NEEDS_A_CHAIN}&lang=${language}`);
      await game.enter(0, "Shift+Digit1");
      await game.hint();
    },
    apply: () => game.hint(3),
    candidates: () => game.hint(2),
    lost: async () => {
      await game.enter(0, "Delete", "Shift+Digit9");
      await game.hint();
    },
    board: async () => {
      await game.open(`${HARD.query}&lang=${language}`);
      await game.enter(40, "Shift+Digit7", "Shift+Digit3");
      await game.enter(2, "7", "n");
    },
    mistake: () => game.enter(76, "1").then(() => game.hint()),
    chain: async () => {
      await game.open(`?level=very-hard&number=11&lang=${language}`);
      await game.enter(37, "2");
      await game.hint(2);
    },
    question: () => game.open(`${HARD.query}&lang=${language}`).then(() => game.press("w")),
    paused: () => game.press("p"),
    menu: () => game.press("p").then(() => game.button(/^(Menu|메뉴)$/).click()),
    records: () => game.inDialog(/^(Best times|최고 기록)$/).click(),
    puzzles: () => close().then(game.puzzles),
    confirm: () =>
      game
        .inDialog(/^(Easy|쉬움)\s*$/)
        .first()
        .click(),
    draft: async () => {
      await close();
      await game.paste(withDigit(HARD.puzzle, 0, 0).replace("4", "0"));
      await expect(game.status).toContainText(/\d/);
    },
    picker: () =>
      game.paste(`${HARD.puzzle}\n`.repeat(1001)).then(() => game.expectGrid(HARD.puzzle)),
    pencilmarks: () =>
      game.paste("12.......".repeat(81)).then(() => expect(game.status).not.toContainText(/\d|…/)),
    finish: async () => {
      await game.open(`?puzzle=${withDigit(EASY.solution, 0, 0)}&lang=${language}`);
      await game.finish(EASY.solution);
    },
    summary: async () => {
      await game.inDialog(/^(Review your moves|내 풀이 복기하기)$/).click();
      await expect(game.page.getByRole("slider")).toBeVisible();
    },
    outlook: () => game.page.getByRole("slider").press("End"),
    pack: async () => {
      await close();
      await game.button(/^(Menu|메뉴)$/).click();
      await game.inDialog(/^(Print a pack of puzzles|문제지 만들기)$/).click();
    },
    finished: close,
  };
  for (const [screen, show] of Object.entries(screens)) {
    await show();
    await visit(screen);
  }
}

for (const [colorScheme, language, width, height] of [
  ["light", "en", 1280, 720],
  ["dark", "ko", 1280, 720],
  ["light", "ko", 390, 664],
  ["dark", "en", 390, 664],
] as const) {
  test(`axe finds no violation on any screen: ${colorScheme}, ${language}, ${width} wide`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    await tour(game, language, async (screen) => {
      expect.soft(await violations(page), screen).toEqual([]);
    });
  });
}

for (const [width, height] of [
  [390, 664],
  [664, 390],
  [320, 568],
  [568, 320],
  [390, 844],
  [768, 1024],
  [900, 600],
  [1280, 720],
]) {
  test(`board, controls and every hint fit ${width}x${height} without scrolling`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await tour(game, width % 20 === 0 ? "en" : "ko", async (screen) => {
      const faults = await page.evaluate(() => {
        const parts = [
          ...document.querySelectorAll(
            ".board, .caption, .words, .replies, .pad, .modes, .tools, .dock > .actions",
          ),
        ];
        const boxes = parts
          .filter((part) => part.clientHeight)
          .map((part) => ({ part, box: part.getBoundingClientRect() }));
        const overlap = (a: DOMRect, b: DOMRect) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        const faulty = boxes.filter(
          ({ part, box }) =>
            Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < 0 ||
            (part.scrollHeight > part.clientHeight + 2 && !part.matches(".board")) ||
            boxes.some((other) => other.part !== part && overlap(box, other.box)),
        );
        const { scrollWidth, scrollHeight } = document.documentElement;
        const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
        return [...faulty.map(({ part }) => part.className), ...(scrolls ? ["page"] : [])];
      });
      expect.soft(faults, screen).toEqual([]);
    });
  });
}

test("a whole game by keyboard alone", async ({ game, page }) => {
  await game.open(HARD.query);
  const tabTo = async (target: ReturnType<Game["button"]>) => {
    for (
      let presses = 0;
      !(await target.evaluate((target) => target === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(40);
      await game.press("Tab");
    }
  };
  await tabTo(game.button(/^Choose a puzzle/));
  await game.press("Enter");
  await tabTo(game.dialog.getByLabel("Level"));
  await game.press("Home", "Tab", "1", "Enter");
  await game.expectGrid(EASY.puzzle);
  await tabTo(game.cell(0));
  for (const [index, digit] of [...EASY.solution].entries()) {
    await game.press(digit, ...(index % 9 < 8 ? ["ArrowRight"] : ["Home", "ArrowDown"]));
  }
  await expect(game.dialog).toContainText("Solved");
  await expect(page.locator("dialog :focus")).toHaveCount(1);
});

test.describe("on a Korean phone", () => {
  test.use({
    hasTouch: true,
    isMobile: true,
    locale: "ko-KR",
    viewport: { width: 390, height: 664 },
  });

  test("a whole game by touch alone", async ({ game }) => {
    await game.open(EASY.query);
    await game.button("메모").tap();
    await game.cell(EASY.blanks[0]).tap();
    await game.key(3).tap();
    await game.expectNotes(EASY.blanks[0], "3");
    await game.button("메모").tap();
    for (const name of ["힌트", "기법 보기", "이유 보기", /넣기$/, "되돌리기"])
      await game.button(name).tap();
    for (const cell of EASY.blanks) {
      await game.cell(cell).tap();
      await game.key(EASY.solution[cell]).tap();
    }
    await expect(game.dialog).toContainText("다 풀었습니다");
  });

  test("controls are at least 44 px, and pinch zoom stays on", async ({ game, page }) => {
    await game.open(EASY.query);
    for (const button of await page.getByRole("button").all()) {
      const { width, height } = (await button.boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await expect(page.locator("meta[name=viewport]")).toHaveAttribute(
      "content",
      "width=device-width, initial-scale=1",
    );
    await expect(page.locator(".board")).toHaveCSS("touch-action", "manipulation");
  });

  test("the language follows the browser, the link and the player's choice", async ({
    game,
    page,
  }) => {
    await game.open(HARD.query);
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await game.hint(3);
    await expect(game.status).toContainText("1번 박스에서 6이 들어갈 곳은 1행 3열뿐입니다.");
    await game.open("?lang=en");
    await expect(game.button("Hint")).toBeVisible();
    await game.open();
    await game.button("메뉴").tap();
    await game.inDialog("English").tap();
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("a screen reader hears each cell's place, digit, notes and conflict", async ({
  game,
  page,
}) => {
  await game.open(HARD.query);
  await game.enter(3, "Shift+Digit1", "Shift+Digit9");
  await game.cell(2).click();
  await game.key(7).click();
  for (const [index, name] of [
    "row 1 column 1, 7, given, conflict",
    "row 1 column 2, 4, given",
    "row 1 column 3, 7, entered, conflict",
    "row 1 column 4, empty, notes 1 9",
    "row 1 column 5, empty",
  ].entries()) {
    await expect(game.cell(index)).toHaveAccessibleName(name);
  }
  await expect(page.locator("div[aria-live]")).toHaveText("row 1 column 3, 7, entered, conflict");
});

test("the focus goes into a dialog and back, and from a spent hint to its cell", async ({
  game,
  page,
}) => {
  await game.open(HARD.query);
  await game.button("Menu").press("Enter");
  await expect(page.locator("dialog :focus")).toHaveCount(1);
  await game.press("Escape");
  await expect(game.button("Menu")).toBeFocused();
  await game.hint();
  await game.button("Which technique?").press("Enter");
  await game.press("Enter", "Enter");
  await expect(game.cell(2)).toBeFocused();
});

test("every colour has a second cue", async ({ game, page }) => {
  const cue = (index: number) =>
    game.cell(index).evaluate((cell) => {
      const digit = cell.firstElementChild ?? cell;
      const borders = [getComputedStyle(cell, "::before"), getComputedStyle(digit, "::after")];
      return [
        getComputedStyle(digit).textDecorationStyle,
        getComputedStyle(digit).outlineStyle,
        ...borders.map((style) => style.borderTopStyle),
      ].join();
    });
  await game.open(HARD.query);
  await game.hint(3);
  const cues = [
    await cue(80),
    await cue((await game.cellsIn("green"))[0]),
    await cue((await game.cellsIn("yellow"))[0]),
  ];
  await game.press("Escape");
  await game.enter(0);
  cues.push(await cue(HARD.puzzle.lastIndexOf("7")));
  await game.enter(8, "7");
  cues.push(await cue(8));
  const { cell, digit } = quietMistake(HARD);
  await game.enter(cell, digit);
  await page.getByLabel("Check mistakes").check();
  cues.push(await cue(cell));
  expect(new Set(cues).size).toBe(6);
});

test("the theme follows the device until one is chosen", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open(HARD.query);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 24, 27)");
  await game.button("Menu").click();
  await game.inDialog("Light").click();
  await game.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(250, 248, 243)");
});

test("icons are inline SVG, and no screen needs an emoji font", async ({ game, page }) => {
  await tour(game, "en", async () =>
    expect(await page.locator("body").textContent()).not.toMatch(/\p{Extended_Pictographic}/u),
  );
  await expect(game.button("Hint").locator("svg path")).toBeVisible();
});

test("nothing shifts while the page loads, and reduced motion stops all motion", async ({
  game,
  page,
}) => {
  await page.addInitScript(`shifts = 0;
    new PerformanceObserver((list) => (shifts += list.getEntries().reduce((sum, { value }) => sum + value, 0)))
      .observe({ type: "layout-shift", buffered: true })`);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open(HARD.query);
  await expect(game.timer).toHaveText("0:01");
  expect(await page.evaluate("shifts")).toBeLessThan(0.001);
  await page.workers()[0].evaluate("postMessage = () => {}; 0");
  await game.button("Easy").click();
  await expect(page.getByRole("grid")).toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.getByRole("grid")).toHaveCSS("transition-duration", "0.2s");
});
