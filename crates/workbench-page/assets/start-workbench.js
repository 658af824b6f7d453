// Starts the workbench's page, and keeps the worker that checks its proofs.

import init, { mount } from "./workbench.js?v=__VERSION__";

/**
 * A check cannot be interrupted, so a worker that is still busy gives way to a new one.
 * @param {WebAssembly.Module} module
 * @returns {Ask}
 */
function asker(module) {
  /** @type {Worker | undefined} */
  let worker;
  let isFree = false;
  return (question, receive) => {
    if (!worker || !isFree) {
      worker?.terminate();
      worker = new Worker("proof-worker.js?v=__VERSION__", { type: "module" });
    }
    isFree = false;
    worker.onmessage = ({ data }) => {
      isFree = data !== undefined;
      receive(question, data);
    };
    worker.onerror = () => receive(question, undefined);
    worker.postMessage({ module, question });
  };
}

/** @returns {Promise<void>} */
async function start() {
  // Bytes, not a stream, which fails on a host that does not know wasm's media type.
  const file = await fetch("workbench_bg.wasm?v=__VERSION__");
  const module = await WebAssembly.compile(await file.arrayBuffer());
  await init({ module_or_path: module });
  mount(asker(module));
  document.getElementById("unsupported")?.remove();
  // Without a service worker, the workbench just needs the network to load.
  navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

start().catch(reportError);
