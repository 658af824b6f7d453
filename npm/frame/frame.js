// The script of the custom element's frame, as start-page.js is that of the site's page.

import init, { embed } from "site/hanbeon.js";
import "../../crates/web/assets/double-tap.js";
import { connectZoom } from "../../crates/web/assets/zoom.js";

/**
 * @param {import("../src/element-frame.js").Start} start
 * @returns {Promise<(mayRun: boolean) => void>}
 */
export async function start({ parts, worker, storage, language, text, shows, tell }) {
  const first = await init({ module_or_path: parts[0] });
  await WebAssembly.instantiate(parts[1], { first });

  /** @returns {Worker} */
  function startWorker() {
    const started = new Worker(worker);
    parts.forEach((part) => started.postMessage(part));
    return started;
  }

  const letRun = embed(startWorker, storage, language, text, shows, tell);
  connectZoom();
  return letRun;
}
