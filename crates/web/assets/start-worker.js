// The worker that makes puzzles and advice. It imports nothing at first, so that it starts quickly.

/**
 * Bytes, not a stream, which fails on a host that does not know wasm's media type.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
const wasm = (name) => fetch(`${name}_bg.wasm?v=__VERSION__`).then((file) => file.arrayBuffer());

/** @type {ReturnType<typeof loadTutor> | undefined} */
let tutor;

/** @returns {Promise<typeof import("./tutor.js?v=__VERSION__")>} */
async function loadTutor() {
  const [module_or_path, bindings] = await Promise.all([
    wasm("tutor"),
    import("./tutor.js?v=__VERSION__"),
  ]);
  await bindings.default({ module_or_path });
  return bindings;
}

/** @type {ReturnType<typeof loadReader> | undefined} */
let reader;

/** @returns {Promise<(request: string) => string | undefined>} */
async function loadReader() {
  const [module_or_path, { default: init, read }] = await Promise.all([
    wasm("reader"),
    import("./reader.js?v=__VERSION__"),
  ]);
  await init({ module_or_path });
  return read;
}

/** @type {WebAssembly.Exports | undefined} */
let first;

/** Stands in for the imports of the page's module, none of which is called here. */
const NO_IMPORTS = new Proxy({}, { get: () => new Proxy({}, { get: () => () => {} }) });

/**
 * Calls `deal` or `inspect` of the page's module. wasm-bindgen's script for it is nearly all about
 * the page, so this passes the texts itself: each as an address and a length.
 * @param {string} name
 * @param {(string | number)[]} values
 * @returns {string | undefined}
 */
function call(name, values) {
  const functions = /** @type {Record<string, Function>} */ (first);
  const memory = /** @type {WebAssembly.Memory} */ (first?.memory);
  const passed = values.flatMap((value) => {
    if (typeof value === "number") return [value];
    const bytes = new TextEncoder().encode(value);
    const address = functions.__wbindgen_malloc(bytes.length, 1);
    new Uint8Array(memory.buffer).set(bytes, address);
    return [address, bytes.length];
  });
  const [address, length] = functions[name](...passed);
  if (address === 0) return undefined;
  const text = new TextDecoder().decode(new Uint8Array(memory.buffer, address, length));
  functions.__wbindgen_free(address, length, 1);
  return text;
}

/**
 * Each module answers its own requests, and is fetched only when those before it have passed.
 * @param {string} request
 * @returns {Promise<string | undefined>}
 */
async function reply(request) {
  /** @type {{ Deal?: [string, string, number], Inspect?: string }} */
  const { Deal, Inspect } = JSON.parse(request).task;
  const game = Deal ? call("deal", Deal) : Inspect ? call("inspect", [Inspect]) : undefined;
  const json = game ?? (await (tutor ??= loadTutor())).answer(request);
  if (json !== undefined) return json;
  return (await (reader ??= loadReader()))(request);
}

// A message is a compiled part of the page's module, a ticket and a request, null when it is time
// to load the tutor, or the givens of a puzzle to rate.
addEventListener(
  "message",
  (/** @type {MessageEvent<WebAssembly.Module | [number, string] | string | null>} */ { data }) => {
    if (data === null) {
      (tutor ??= loadTutor()).catch(() => (tutor = undefined));
    } else if (typeof data === "string") {
      (tutor ??= loadTutor())
        .then(({ rate }) => rate(data))
        .catch(() => undefined)
        .then((rating) => postMessage(rating));
    } else if (Array.isArray(data)) {
      reply(data[1])
        .catch(() => undefined)
        .then((json) => postMessage([data[0], json]));
    } else if (first) {
      new WebAssembly.Instance(data, { first });
    } else {
      first = new WebAssembly.Instance(data, NO_IMPORTS).exports;
    }
  },
);
