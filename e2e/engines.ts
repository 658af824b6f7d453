// A short game in Firefox and in WebKit.

import { networkInterfaces } from "node:os";
import { mergeTests } from "@playwright/test";
import { EASY, withDigit } from "./cli";
import { expect as base, test as withSite } from "./game";
import { test as withPackage } from "./package-host";
import { type Engine, onPath, withTab } from "./webdriver";

const FIREFOX = onPath("firefox-esr") ? "firefox-esr" : "firefox";
const ENGINES: Record<string, Engine> = {
  Firefox: {
    needs: [FIREFOX, "geckodriver"],
    driver: ["geckodriver", "--websocket-port=0"],
    capabilities: () => ({
      "moz:firefoxOptions": { binary: onPath(FIREFOX), args: ["-headless"] },
    }),
  },
  WebKit: {
    needs: ["WebKitWebDriver", "xvfb-run"],
    driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: () => ({}),
  },
};

const [RIGHT, DOWN, HOME, ESCAPE] = "\uE014\uE015\uE011\uE00C";

const test = mergeTests(withSite, withPackage);
const expect = base.configure({ timeout: 30_000 });

/** Firefox calls home whatever its preferences say, so it starts only where there is no way out. */
function reasonToSkip({ needs }: Engine) {
  const addresses = Object.values(networkInterfaces()).flat();
  if (!process.env.HANBEON_LOOPBACK_ONLY || addresses.some((address) => !address!.internal))
    return "it runs only in the network namespace that `cargo xtask engines` makes on Linux";
  const missing = needs.filter((program) => !onPath(program));
  return missing.length ? `${missing.join(" and ")} cannot be found` : undefined;
}

/** Runs in the page. */
function look() {
  const frame = document.querySelector("hanbeon-sudoku")?.shadowRoot?.querySelector("iframe");
  const page = frame?.contentDocument ?? document;
  const cells = [...page.querySelectorAll<HTMLElement>("[role=gridcell]")];
  return {
    grid: cells.map((cell) => cell.dataset.digit || ".").join(""),
    notes: cells.map((cell) => cell.dataset.notes).join(""),
    status: page.querySelector("[role=status]")?.textContent,
    dialog: page.querySelector("dialog[open]")?.textContent,
  };
}

/** Runs in the page. */
function isDrawn() {
  const board = document.querySelector("[role=grid]")!.getBoundingClientRect();
  const lines = [".thin", ".thick"].map((kind) => document.querySelector(`.board ${kind}`)!);
  return {
    isSquare: board.width > 200 && Math.abs(board.width - board.height) < 1,
    isInSight: board.bottom <= innerHeight && board.right <= innerWidth,
    hasLines: lines.every((line) => getComputedStyle(line).stroke.startsWith("rgb(")),
  };
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`a game in ${name}: entry, note, hint, reload and finish; then in the element`, async ({
    server,
    hosts,
  }) => {
    const reason = reasonToSkip(engine);
    if (reason) console.log(`Skipped the game in ${name}: ${reason}.`);
    test.skip(!!reason, reason);

    await withTab(engine, async (tab) => {
      const shows = (state: object) => expect.poll(() => tab.evaluate(look)).toMatchObject(state);
      const clickCell = (index: number) => tab.click(`(//*[@role="gridcell"])[${index + 1}]`);
      const [first, second] = EASY.blanks;
      await tab.open(`${server}${EASY.query}&lang=en`);
      await shows({ grid: EASY.puzzle });
      expect(await tab.evaluate(isDrawn)).toEqual({
        isSquare: true,
        isInSight: true,
        hasLines: true,
      });

      await clickCell(first);
      await tab.click(`//button[starts-with(@aria-label, "${EASY.solution[first]},")]`);
      await clickCell(second);
      await tab.type("n48n");
      const played = { grid: withDigit(EASY.puzzle, first, EASY.solution[first]), notes: "48" };
      await shows(played);

      await tab.click(`//button[normalize-space()="Hint"]`);
      await shows({ status: expect.stringMatching(/\b(row|column|box) \d/i) });
      await tab.type(ESCAPE);

      await tab.reload();
      await shows(played);

      await clickCell(0);
      const keys = [...played.grid].map((digit, index) => {
        const onward = index % 9 < 8 ? RIGHT : DOWN + HOME;
        return (digit === "." ? EASY.solution[index] : "") + onward;
      });
      await tab.type(keys.slice(0, EASY.blanks.at(-1)! + 1).join(""));
      await shows({ grid: EASY.solution, dialog: expect.stringContaining("Solved with help") });

      const script = `<script type="module" src="${hosts.library}element.js"></script>`;
      const element = `<hanbeon-sudoku lang="en" level="easy" number="1"></hanbeon-sudoku>`;
      hosts.files.set("/", `<!doctype html>${script}${element}`);
      await tab.open(hosts.origin);
      await shows({ grid: EASY.puzzle });
      // Its middle is on the board.
      await tab.click("//hanbeon-sudoku");
      await tab.type("h");
      await shows({ status: expect.stringMatching(/\b(row|column|box) \d/i) });
    });
  });
}
