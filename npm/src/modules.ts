// The wasm modules. `crates/javascript/src/exchange.rs` is the other end.

import { type ErrorCode, HanbeonError } from "./error.js";
import { onDemand } from "./files.js";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(): number;
  reply_address(): number;
}

interface Reply<T> {
  result?: T;
  failure?: { code: ErrorCode | "unread"; message: string; line?: number };
}

export interface Call {
  name: string;
  options?: object;
  puzzle?: unknown;
  handover?: unknown;
  extra?: unknown;
}

/** Wasm memory never shrinks, so an instance that has grown past this is let go. */
const MOST_KEPT_BYTES = 256 << 20;

export class Module {
  readonly #compiled: () => Promise<WebAssembly.Module>;
  #starting?: Promise<void>;
  #exports?: Exports;

  constructor(address: () => URL) {
    // Streaming would insist on the right media type, which many hosts do not send.
    this.#compiled = onDemand(address, (bytes) => WebAssembly.compile(bytes));
  }

  /** The result, or `undefined` if the module cannot read the call's puzzle by itself. */
  async ask<T>(call: Call, bytes: Uint8Array = new Uint8Array()): Promise<T | undefined> {
    let reply: Reply<T>;
    try {
      // Another call may use the instance up between its start and this call's turn.
      while (!this.#exports) await (this.#starting ??= this.#start());
      reply = exchange(this.#exports, call, bytes);
      if (this.#exports.memory.buffer.byteLength > MOST_KEPT_BYTES) this.#exports = undefined;
    } catch (cause) {
      if (cause instanceof HanbeonError) throw cause;
      this.#exports = undefined;
      throw new HanbeonError("crash", `the WebAssembly has stopped: ${cause}`, { cause });
    }
    if (!reply.failure) return reply.result;
    const { code, message, ...place } = reply.failure;
    if (code !== "unread") throw new HanbeonError(code, message, place);
  }

  #start() {
    return this.#compiled()
      .then((module) => WebAssembly.instantiate(module))
      .then(({ exports }) => void (this.#exports = exports as unknown as Exports))
      .finally(() => (this.#starting = undefined));
  }
}

function exchange<T>(exports: Exports, call: Call, bytes: Uint8Array): Reply<T> {
  // Addresses and lengths are unsigned, and any call may replace the memory's buffer.
  const view = (address: number, length: number) =>
    new Uint8Array(exports.memory.buffer, address >>> 0, length >>> 0);
  const line = new TextEncoder().encode(`${JSON.stringify(call)}\n`);
  const size = line.length + bytes.length;
  const buffer = view(exports.reserve(size), size);
  buffer.set(line);
  buffer.set(bytes, line.length);
  const length = exports.call();
  return JSON.parse(new TextDecoder().decode(view(exports.reply_address(), length)));
}

// Bundlers find a file only in exactly this form.
export const core = new Module(() => new URL("./wasm/core.wasm", import.meta.url));
export const steps = new Module(() => new URL("./wasm/steps.wasm", import.meta.url));
export const formats = new Module(() => new URL("./wasm/formats.wasm", import.meta.url));

export const font = onDemand(
  () => new URL("./fonts/print-regular.otf", import.meta.url),
  (bytes) => {
    // Some hosts answer any unknown address with their front page.
    if (String.fromCharCode(...bytes.subarray(0, 4)) !== "OTTO") throw new Error("it is no font");
    return bytes;
  },
);
