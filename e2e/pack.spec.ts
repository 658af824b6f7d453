// Packs for teachers, made in the page and read back from their PDF.

import { readFileSync } from "node:fs";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { HARD, hanbeon, numbered } from "./cli";
import { type Game, expect, test } from "./game";
import { staticHost } from "./host";

async function openDialog(game: Game) {
  await game.button("Menu").click();
  await game.inDialog("Print a pack of puzzles").click();
}

async function make(game: Game) {
  const download = game.page.waitForEvent("download");
  await game.inDialog("Make the PDF").click();
  return readFileSync(await (await download).path());
}

async function pagesOf(file: Buffer) {
  const pdf = await getDocument({ data: new Uint8Array(file) }).promise;
  const read = async (_: unknown, index: number) => {
    const { items } = await (await pdf.getPage(index + 1)).getTextContent();
    return items.map((item) => ("str" in item ? item.str.replaceAll(" ", "") : "")).join("");
  };
  return Promise.all(Array.from({ length: pdf.numPages }, read));
}

test("the page makes the same PDF as the command line", async ({ game, page, server }, info) => {
  const title = "3학년 <b>뷁</b> (é)";
  await game.open(HARD.query);
  await openDialog(game);
  await page.getByLabel("Puzzles", { exact: true }).fill("3");
  await page.getByLabel("First number").fill("41");
  await page.getByLabel("Per page").selectOption("2");
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("QR codes to this site").check();
  const file = await make(game);
  await expect(game.dialog).toContainText("Downloaded as hanbeon-classic-hard-41.pdf");

  const [pages, last] = [await pagesOf(file), numbered("hard", 43)];
  const head = title.replaceAll(" ", "");
  expect(pages).toHaveLength(4);
  expect(pages[1]).toBe(`${head}NameHanbeon2/4Hard·No.43${last.puzzle.replaceAll(".", "")}`);
  expect(pages[3]).toBe(`${head}AnswersHanbeon4/4Hard·No.43${last.solution}`);

  const path = info.outputPath("pack.pdf");
  const choices = "--level hard --number 41 --count 3 --per-page 2 --answers".split(" ");
  hanbeon("print", ...choices, "--title", title, "--site", server, "-o", path);
  expect(file.equals(readFileSync(path))).toBe(true);
});

test("a title that reads like a variant leaves the level alone", async ({ game, page }) => {
  await game.open(HARD.query);
  await openDialog(game);
  await page.getByLabel("Level or technique").selectOption("Very hard");
  await page.getByLabel("Title").fill("6x6");
  await game.press("Tab");
  await expect(page.getByLabel("Level or technique")).toHaveValue("very-hard");
});

test("a fault in the order is named, and the order can be mended", async ({ game, page }) => {
  await game.open(HARD.query);
  await openDialog(game);
  await page.getByLabel("Title").fill("Class 3 🙂");
  await game.inDialog("Make the PDF").click();
  await expect(game.notice).toContainText("“🙂” cannot be printed");
  await page.getByLabel("Title").fill("");
  await page.getByLabel("Puzzles", { exact: true }).fill("0");
  await game.inDialog("Make the PDF").click();
  await expect(game.notice).toContainText("1 to 1000");
  await page.getByLabel("Puzzles", { exact: true }).fill("1");
  await page.getByLabel("Level or technique").selectOption("x-wing");
  expect((await pagesOf(await make(game)))[0]).toContain("Hard·X-Wing");
});

test("closing the dialog ends a long order", async ({ game, page }) => {
  await game.open(HARD.query);
  await openDialog(game);
  await page.getByLabel("Kind of Sudoku").selectOption("16x16");
  await page.getByLabel("Puzzles", { exact: true }).fill("1000");
  await game.inDialog("Make the PDF").click();
  const presses = () => page.workers().filter((worker) => worker.url().includes("press")).length;
  await expect.poll(presses).toBe(1);
  await game.inDialog("Close").click();
  await expect.poll(presses, { timeout: 30_000 }).toBe(0);
});

test("the page fetches the press only for an order, and says if it cannot", async ({
  game,
  page,
}) => {
  const host = await staticHost();
  const asked: string[] = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await page.goto(host.url + HARD.query);
  await expect(game.cells).toHaveCount(81);
  await openDialog(game);
  expect(asked.filter((address) => /press|\.otf/.test(address))).toEqual([]);
  host.stop();
  await game.inDialog("Make the PDF").click();
  await expect(game.notice).toContainText("did not load");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a pack is made with the host gone", async ({ game, page }) => {
    const host = await staticHost();
    await page.goto(host.url + HARD.query);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await game.reload();
    await openDialog(game);
    await page.getByLabel("Kind of Sudoku").selectOption("killer");
    await page.getByLabel("Puzzles", { exact: true }).fill("1");
    expect((await pagesOf(await make(game)))[0]).toContain("Killer·Hard");
  });
});
