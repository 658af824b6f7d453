import init, { mount } from "./hanbeon.js?v=__VERSION__";
import { connectZoom } from "./zoom.js?v=__VERSION__";

// Not compileStreaming, which fails on a host that does not know wasm's media type.
const compiled = fetch("hanbeon_bg.wasm?v=__VERSION__").then(async (response) =>
  WebAssembly.compile(await response.arrayBuffer()),
);

/** @returns {Worker} */
const newWorker = () => new Worker("start-worker.js?v=__VERSION__", { type: "module" });

// The first worker starts up while the module compiles.
const spare = [newWorker()];
spare[0].addEventListener("error", () => spare.pop());
const module = await compiled;
await init({ module_or_path: module });

/** @returns {Worker} */
function startWorker() {
  const worker = spare.pop() ?? newWorker();
  worker.postMessage(module);
  return worker;
}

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

mount(startWorker, startPress);
connectZoom();
document.getElementById("unsupported")?.remove();
