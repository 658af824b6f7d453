/** The game's files. Each is named by a literal address, which is how bundlers find it. */

export const SCRIPT = new URL("./game/frame.js", import.meta.url);
export const SHEET = new URL("./game/frame.css", import.meta.url);

const FIRST = new URL("./game/hanbeon_bg.wasm", import.meta.url);
const REST = new URL("./game/hanbeon_rest.wasm", import.meta.url);
const WORKER = new URL("./game/worker.js", import.meta.url);
/** What the worker fetches when it needs it. */
const ON_DEMAND = {
  tutor: new URL("./game/tutor_bg.wasm", import.meta.url),
  reader: new URL("./game/reader_bg.wasm", import.meta.url),
};

/** What all elements of a page share. */
export interface Code {
  parts: WebAssembly.Module[];
  /** An address of the page's own origin, since a worker cannot start from another. */
  worker: string;
}

let shared: Promise<Code> | undefined;

/** Fetches and compiles it once. After a failure, the next call tries again. */
export function code(): Promise<Code> {
  shared ??= load();
  shared.catch(() => (shared = undefined));
  return shared;
}

async function load(): Promise<Code> {
  const compile = async (part: URL): Promise<WebAssembly.Module> =>
    WebAssembly.compile(await bytes(part));
  const [script, ...parts] = await Promise.all([bytes(WORKER), compile(FIRST), compile(REST)]);
  const places = `self.places = ${JSON.stringify(ON_DEMAND)};\n`;
  const worker = new Blob([places, script], { type: "text/javascript" });
  return { parts, worker: URL.createObjectURL(worker) };
}

async function bytes(address: URL): Promise<ArrayBuffer> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(`cannot fetch ${address.href}`);
  return response.arrayBuffer();
}
