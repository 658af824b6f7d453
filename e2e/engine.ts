// The page's engine, asked directly.

import type { Page } from "@playwright/test";

type Thread = "worker" | "page";

/** Each task's reply, with the milliseconds that it took. */
function ask(page: Page, tasks: unknown[], thread: Thread) {
  return page.evaluate(
    async ({ tasks, thread }) => {
      let answer: (request: string) => Promise<string>;
      if (thread === "worker") {
        const worker = new Worker("start-worker.js", { type: "module" });
        for (const part of ["bg", "rest"]) {
          const file = await fetch(`hanbeon_${part}.wasm`);
          worker.postMessage(await WebAssembly.compile(await file.arrayBuffer()));
        }
        answer = (request) => {
          worker.postMessage([0, request]);
          return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data[1])));
        };
      } else {
        const bindings = await import(new URL("tutor.js", location.href).href);
        await bindings.default({ module_or_path: await (await fetch("tutor_bg.wasm")).bytes() });
        answer = bindings.answer;
      }
      const results = [];
      for (const task of tasks) {
        const start = performance.now();
        const reply = await answer(JSON.stringify({ language: "en", notation: "words", task }));
        results.push({ reply: JSON.parse(reply), time: performance.now() - start });
      }
      return results;
    },
    { tasks, thread },
  );
}

export async function deal(
  page: Page,
  level: string,
  first: number,
  count: number,
  thread: Thread = "worker",
  variant = "classic",
) {
  const tasks = Array.from({ length: count }, (_, index) => ({
    Deal: [variant, level, first + index],
  }));
  return (await ask(page, tasks, thread)).map(({ reply, time }) => ({
    givens: reply.Game.givens as string,
    time,
  }));
}

/** How long the page's own thread takes to work out the first hint of a grid. */
export async function timeHint(page: Page, grid: string) {
  const [{ reply }] = await ask(page, [{ Inspect: grid }], "page");
  const [{ time }] = await ask(page, [{ Hint: [reply.Game, false] }], "page");
  return time;
}
