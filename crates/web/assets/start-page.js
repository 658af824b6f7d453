// The page's one script. The build joins it with what it imports, and it runs before the first paint.

import "./follow-settings.js";
import "./double-tap.js";
import init, { mount } from "./hanbeon.js";

/** A query that names no puzzle, or a classic one. The first part of the code can open those. */
const CLASSIC =
  /^\??((level=(easy|medium|hard|very-hard|extreme)(&number=[1-9]\d{0,5})?|puzzle=(?=\d*[.0])[\d.]{81})(&go=\d+)?)?(&?lang=\w+)?$/;

/**
 * Whether the second part can wait. Whoever has played here before has it in the cache.
 * @returns {boolean}
 */
function startsInPart() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (navigation?.type === "reload" || !CLASSIC.test(location.search + location.hash)) return false;
  try {
    const isOurs = (/** @type {string} */ key) => key.startsWith("hanbeon/");
    // The first test spares a player with many saves the second.
    return !localStorage.getItem("hanbeon/last") && !Object.keys(localStorage).some(isOurs);
  } catch {
    return true;
  }
}

/**
 * Not compileStreaming, which fails on a host that does not know wasm's media type.
 * @param {string} part
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(part) {
  const response = await fetch(`hanbeon_${part}.wasm?v=__VERSION__`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * No classic board has a zoom, so that comes with the rest, and the rest does without it.
 * @returns {Promise<[WebAssembly.Module, { connectZoom: () => void } | undefined]>}
 */
const fetchRest = () =>
  Promise.all([compile("rest"), import("./zoom.js?v=__VERSION__").catch(() => undefined)]);

/** @returns {Worker} */
const newWorker = () => new Worker("start-worker.js?v=__VERSION__", { type: "module" });

/**
 * @param {HTMLFormElement} form
 * @returns {Worker}
 */
function startPress(form) {
  const fields = new URLSearchParams({ lang: document.documentElement.lang });
  new FormData(form).forEach((value, name) => fields.set(name, String(value)));
  const worker = new Worker("start-press.js?v=__VERSION__", { type: "module" });
  worker.postMessage(String(fields));
  return worker;
}

/** @returns {Promise<void>} */
async function start() {
  const compiled = compile("bg");
  const early = startsInPart() ? undefined : fetchRest();
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // The first worker starts up while the module compiles.
  const spare = [newWorker()];
  spare[0].addEventListener("error", () => spare.pop());

  const parts = [await compiled];
  const first = await init({ module_or_path: parts[0] });
  /** @type {Worker[]} */
  const withoutRest = [];

  /** @returns {Worker} */
  function startWorker() {
    const worker = spare.pop() ?? newWorker();
    parts.forEach((part) => worker.postMessage(part));
    if (parts.length === 1) withoutRest.push(worker);
    return worker;
  }

  /** @returns {Promise<() => void>} What is left to do once the page is mounted. */
  async function linkRest() {
    const [rest, zoom] = await (early ?? fetchRest());
    await WebAssembly.instantiate(rest, { first });
    parts.push(rest);
    withoutRest.splice(0).forEach((worker) => worker.postMessage(rest));
    return () => zoom?.connectZoom();
  }

  // A call into the rest traps until it has come, as when another tab leaves a variant to resume.
  // The moves are stored, and a reload starts whole.
  addEventListener("error", ({ error }) => {
    if (parts.length === 1 && error instanceof WebAssembly.RuntimeError) location.reload();
  });

  const finish = early && (await linkRest());
  await parsed;
  mount(startWorker, startPress, finish ? undefined : () => linkRest().then((end) => end()));
  finish?.();
  document.getElementById("unsupported")?.remove();
}

start().catch(reportError);
