// Real PDFs, as the browser's dialog saves them.

import type { Page } from "@playwright/test";
import { OPS, getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { EASY, HARD } from "./cli";
import { expect, test } from "./game";

async function print(page: Page) {
  const data = new Uint8Array(await page.pdf({ preferCSSPageSize: true, printBackground: false }));
  const pdf = await getDocument({ data }).promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const { items } = await sheet.getTextContent();
    const texts = items.flatMap((item) => ("str" in item ? [item] : []));
    sheets.push({
      millimetres: sheet.view.slice(2).map((points) => Math.round((points * 25.4) / 72)),
      largeText: texts
        .flatMap(({ str, height }) => (height > 24 ? str.trim().split(" ") : []))
        .join(""),
      hasStrokes: (await sheet.getOperatorList()).fnArray.includes(OPS.stroke),
    });
  }
  return sheets;
}

test("the givens alone print on one A4 page, and the answer on a second", async ({
  game,
  page,
}) => {
  const sheet = (largeText: string) => ({ millimetres: [210, 297], largeText, hasStrokes: true });
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open(HARD.query);
  await game.enter(HARD.blanks[0], "1");
  await game.hint();
  expect(await print(page)).toEqual([sheet(HARD.puzzle.replaceAll(".", ""))]);
  await page.getByLabel("Print answer").check();
  expect(await print(page)).toEqual([sheet(HARD.puzzle.replaceAll(".", "")), sheet(HARD.solution)]);
});

test("a printed answer costs the best time", async ({ game, page }) => {
  await game.open(EASY.query);
  await page.getByLabel("Print answer").check();
  await print(page);
  await game.finish(EASY.solution);
  await expect(game.dialog).toContainText("Solved with help");
});

test("while a puzzle is typed in, that is the one that prints", async ({ game, page }) => {
  await game.open(HARD.query);
  await game.paste(EASY.puzzle);
  await game.expectGrid(EASY.puzzle);
  expect(await print(page)).toMatchObject([{ largeText: EASY.puzzle.replaceAll(".", "") }]);
});

test("Print opens the browser's dialog", async ({ game, page }) => {
  await game.open(HARD.query);
  await page.evaluate("printed = 0; print = () => printed++; 0");
  await game.button("Print").click();
  expect(await page.evaluate("printed")).toBe(1);
});
