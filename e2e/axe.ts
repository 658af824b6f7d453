// axe's verdict on a page or a frame.

import type { Frame, Page } from "@playwright/test";
import axe from "axe-core";

/** Each broken rule, with the elements that break it. */
export async function violations(page: Page | Frame, options: axe.RunOptions = {}) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  // Describing all that passes, and sending that here, takes longer than the checks.
  const asked = JSON.stringify({ ...options, resultTypes: ["violations"] });
  const broken = await page.evaluate<axe.Result[]>(`axe.run(${asked}).then((it) => it.violations)`);
  return broken.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join()}`);
}
