// The site on a static host: small, self-contained, installable and offline.

import { HARD, withDigit } from "./cli";
import { type Game, WHOLE_BROWSER, expect } from "./game";
import { test } from "./host";

test.use(WHOLE_BROWSER);

const cached = (game: Game) =>
  expect
    .poll(() => game.page.evaluate(() => !!navigator.serviceWorker.controller), { timeout: 30_000 })
    .toBe(true);

test("the policy allows nothing inline and no other host", async ({ game, page }) => {
  await game.open(HARD.query);
  const policy = (await page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content"))!;
  expect(policy).toContain("default-src 'none'");
  const sources = policy.split("; ").flatMap((rule) => rule.split(" ").slice(1));
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it is installable, asks only its own folder, and plays with the host gone", async ({
    game,
    page,
    context,
    host,
  }) => {
    const addresses: string[] = [];
    context.on("request", (request) => addresses.push(request.url()));
    await game.open();
    await cached(game);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(["in-incognito"]);

    host.stop();
    await game.open(HARD.query);
    await game.expectGrid(HARD.puzzle);
    await game.hint(4);
    await game.expectGrid(withDigit(HARD.puzzle, 2, 6));
    await game.open("?variant=thermo&level=easy&number=1");
    await expect(page.locator(".board .clues")).toBeVisible();
    await game.open(`studio.html${HARD.query}`);
    await game.expectGrid(HARD.puzzle);
    await game.open(`workbench.html?puzzle=${HARD.puzzle}&truths=R1C3`);
    await expect(game.status).toContainText(/1 truth.*(This|Nothing)/);
    expect(addresses.filter((address) => !address.startsWith(host.url))).toEqual([]);
  });

  test("an update leaves the game under way alone, and starts with a reload", async ({
    game,
    page,
    host,
  }) => {
    await game.open(HARD.query);
    await cached(game);
    await game.enter(3, "9");
    const version = host.files.get("sources.sha256")!.toString().slice(0, 12);
    for (const [name, content] of host.files) {
      if (/\.(js|html)$/.test(name))
        host.files.set(name, Buffer.from(content.toString().replaceAll(version, "next")));
    }
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect(game.notice).toContainText("A new version is ready");

    host.stop();
    await game.hint(4);
    const grid = await game.grid();
    await game.button("Reload").click();
    await expect(page.locator("script[src$='v=next']")).toBeAttached();
    await game.expectGrid(grid);
    expect(grid).not.toBe(HARD.puzzle);
  });
});
