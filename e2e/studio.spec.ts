// The studio by finger, mouse and keyboard. Its rules of editing are tested natively.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { inRepo } from "./cli";
import { type Game, expect, test } from "./game";

const SMALL = "thermo.0.1.5-arrow.15.10.6_v1";

async function middles(page: Page, cells: number[]) {
  const { x, y, width } = (await page.getByRole("grid").boundingBox())!;
  const size = Math.sqrt(await page.getByRole("gridcell").count());
  const along = (line: number) => ((line + 0.5) * width) / size;
  return cells.map((cell) => ({
    x: x + along(cell % size),
    y: y + along(Math.floor(cell / size)),
  }));
}

/** A finger's way over the cells with one label, which goes back where it has to. */
function walk(map: string, cell: number, way: number[] = []) {
  way.push(cell);
  for (const other of [cell - 9, cell + 9, cell - 1, cell + 1]) {
    const isBeside = Math.abs((other % 9) - (cell % 9)) <= 1;
    if (isBeside && map[other] === map[cell] && !way.includes(other))
      walk(map, other, way).push(cell);
  }
  return way;
}

async function sharedClues(game: Game) {
  await game.button("Share").click();
  const link = new URL(await game.dialog.getByLabel("Link to play", { exact: true }).inputValue());
  await game.press("Escape");
  return link.searchParams.get("clues");
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a killer is typed in without scrolling, outlasts a reload, and is played", async ({
    game,
    page,
    context,
  }) => {
    const file = readFileSync(inRepo("crates/studio/tests/fixtures/killer-map.txt"), "utf8");
    const map = file.split("\n\n")[0].replaceAll("\n", "");
    await game.open("?variant=killer&level=easy&number=1");
    await game.puzzles();
    await game.dialog.getByRole("link", { name: "Type in your own" }).tap();
    await expect(game.button("Cage")).toHaveAttribute("aria-pressed", "true");

    const device = await context.newCDPSession(page);
    const touch = async ([first, ...others]: { x: number; y: number }[]) => {
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
      for (const point of others) {
        await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const cells = await middles(page, [...Array(81).keys()]);
    const keys = await Promise.all([..."0123456789"].map((key) => game.button(key).boundingBox()));
    for (const [, label, sum] of file.matchAll(/(\w) = (\d+)/g)) {
      await touch(walk(map, map.indexOf(label)).map((cell) => cells[cell]));
      for (const digit of sum)
        await page.touchscreen.tap(keys[+digit]!.x + 20, keys[+digit]!.y + 20);
    }
    const tally = page.getByText("Sums: 405 of 405. Every cell has a cage.");
    await expect(tally).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(664);
    await game.expectAxeClean();

    await game.reload();
    await game.button("Play").tap();
    await expect(game.timer).toBeVisible();
    await expect(page).toHaveTitle(/Killer/);
    await page.goBack();
    await expect(tally).toBeVisible();
  });
});

test("Back closes an open dialog, and otherwise leaves in one step", async ({ game, page }) => {
  await page.goto("./learn/en/index.html");
  await page.goto("./studio.html?new=4x4");
  await game.button("Menu").click();
  await game.button("Close").click();
  await page.getByRole("gridcell").first().click();
  await page.keyboard.press("1");
  await expect(page).toHaveURL(/draft=/);
  const address = page.url();

  await game.button("Menu").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(address);

  await game.button("Menu").click();
  await game.button("Close").click();
  await page.evaluate("history.back()");
  await expect(page).toHaveURL(/learn/);
});

test("Forward after a dialog keeps the address of the draft", async ({ game, page }) => {
  await page.goto("./studio.html?new=4x4");
  await game.button("Menu").click();
  await page.goBack();
  await page.getByRole("gridcell").first().click();
  await page.keyboard.press("1");
  await expect(page).toHaveURL(/draft=/);
  await page.goForward();
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await expect(page.getByRole("gridcell").first()).toHaveAttribute("data-digit", "1");
});

test("mouse and keyboard draw the same puzzle, which another tab follows and paper shows", async ({
  game,
  page,
}) => {
  await page.goto("./studio.html?new=4x4");
  for (const [tool, cells] of [
    ["Thermometer", [0, 1, 5]],
    ["Arrow", [15, 10, 6]],
  ] as const) {
    await game.button(tool).click();
    const [first, ...others] = await middles(page, [...cells]);
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of others) await page.mouse.move(x, y);
    await page.mouse.up();
  }
  expect(await sharedClues(game)).toBe(SMALL);

  await game.button("Drafts").click();
  await game.inDialog("New draft").click();
  await game.button(/size, rules and title$/).press("Enter");
  await game.dialog.getByRole("combobox").selectOption("4");
  await game.dialog.getByLabel("Title").fill("<b>Small</b>");
  await game.dialog.getByLabel("Author").fill("Min");
  await game.press(
    "Escape",
    "t",
    "Shift+ArrowRight",
    "Shift+ArrowDown",
    "a",
    "PageDown",
    "PageDown",
  );
  await game.press("Shift+Home", "Shift+ArrowUp");
  await expect(game.cell(6)).toBeFocused();
  await expect(game.cell(6)).toHaveAccessibleName(/^row 2 column 3, .*arrow.*tip/);
  expect(await sharedClues(game)).toBe(SMALL);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Undo" }).click();
  await expect(game.cell(6)).not.toHaveAccessibleName(/arrow/);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading")).toHaveText("<b>Small</b>Hanbeon");
  await expect(page.getByRole("article")).toContainText(/By Min.*rise along a thermometer/s);
});

test("the analysis follows each change, names a clash, and can be stopped", async ({
  game,
  page,
}) => {
  await page.goto(`./studio.html?size=4&rules=boxes&puzzle=${"0".repeat(16)}&clues=${SMALL}`);
  await expect(game.status).toHaveText(/^\d+ solutions\.$/);
  await expect(game.cell(0), "a link's solution is not given away").not.toHaveAccessibleName(
    /candidates/,
  );
  await game.button("True candidates").click();
  await expect(game.cell(0)).toHaveAccessibleName(/candidates 1\b/);
  await game.button("Play").click();
  await expect(game.dialog.getByRole("heading")).toHaveText("To be played, it needs one solution");
  await game.inDialog(/^Add /).first().click();
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  await expect(game.status).toHaveText("One solution.");
  await page.reload();
  await expect(page.getByText(/^Logic solves it/)).toBeVisible();
  await expect(game.button("True candidates")).toHaveAttribute("aria-pressed", "true");

  await game.enter(5, "g", "1");
  await expect(game.status).toContainText("No solution.");
  await expect(game.cell(5)).toHaveAccessibleName(/clashes|could be the mistake/);
  await game.expectAxeClean();

  // As in a browser without vector instructions, which cannot compile that build.
  await page.route("**/analyst_simd_bg.wasm*", (route) => route.fulfill({ body: "" }));
  const plain = page.waitForRequest("**/analyst_bg.wasm*");
  await page.reload();
  await plain;
  await expect(game.status).toContainText("No solution.");

  // A worker whose module never comes stands for a long search.
  await page.route("**/analyst_bg.wasm*", () => undefined);
  await page.reload();
  await game.button("Stop").click();
  await expect(game.status).toHaveText("The check is stopped.");
  await game.press("z");
  await expect(game.status).toHaveText("Checking…");
});

test("a file opens as a draft, and axe is clean in every dialog, dark and in Korean", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("studio.html?lang=ko");
  const viaMenu = async (name: string) => {
    await game.button("메뉴").press("Enter");
    await game.inDialog(name).press("Enter");
  };
  await viaMenu("초안 목록");
  const puzzle = {
    size: 6,
    rules: ["boxes"],
    givens: ".".repeat(36),
    clues: [{ kind: "sum", cells: [0, 1], value: 3 }],
  };
  const file = { name: "a.json", mimeType: "", buffer: Buffer.from(JSON.stringify(puzzle)) };
  await game.dialog.getByLabel("파일 열기").setInputFiles(file);
  await expect(game.cells).toHaveCount(36);

  for (const name of ["크기, 규칙, 제목", "공유", "초안 목록", "조건 목록"]) {
    await viaMenu(name);
    await game.expectAxeClean();
    await game.press("Escape");
  }
  await game.enter(0, "Enter", "e");
  await game.dialog.getByLabel("곱할 수").fill("1 x");
  await expect(game.dialog.getByText("“x” 부분이 맞지 않습니다.")).toBeVisible();
  await game.dialog.getByLabel("곱할 수").fill("1");
  await game.expectAxeClean();
  await game.press("Enter", "m");
  await game.expectAxeClean();
  await game.press("Escape");
  await expect(game.status).toContainText("곱할 수는 2개여야 하는데 1개입니다.");
  await game.expectAxeClean();
});
