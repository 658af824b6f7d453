// The package's own files, from the disk or the network.

import { HanbeonError } from "./error.js";

type Bytes = Uint8Array<ArrayBuffer>;

interface Node {
  process?: { getBuiltinModule?(id: "node:fs/promises"): { readFile(url: URL): Promise<Bytes> } };
}

async function bytesAt(url: URL): Promise<Bytes> {
  // An import of `node:fs` would upset bundlers.
  const disk = (globalThis as Node).process?.getBuiltinModule?.("node:fs/promises");
  if (disk && url.protocol === "file:") return disk.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the status is ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Loads a file when it is first asked for, and again only after a failure. */
export function onDemand<T>(address: () => URL, prepare: (bytes: Bytes) => T | Promise<T>) {
  let loading: Promise<T> | undefined;
  async function load() {
    let url: URL | undefined;
    try {
      url = address();
      return await prepare(await bytesAt(url));
    } catch (cause) {
      const message = `cannot load ${url ?? "the package's files"}: ${cause}`;
      throw new HanbeonError("load", message, { cause });
    }
  }
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}
