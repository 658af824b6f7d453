// Works out what follows from a proof. It posts the answer, or nothing if that fails.

import init, { answer } from "./workbench.js?v=__VERSION__";

addEventListener(
  "message",
  (/** @type {MessageEvent<{ module: WebAssembly.Module, question: string }>} */ { data }) => {
    init({ module_or_path: data.module })
      .then(() => answer(data.question))
      .then(
        (text) => postMessage(text),
        () => postMessage(undefined),
      );
  },
);
