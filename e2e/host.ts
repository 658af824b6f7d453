// A plain static host, with the site in a subfolder and no knowledge of wasm.

import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { inRepo } from "./cli";
import { test as base } from "./game";

const FOLDER = "/some/games/sudoku/";
const TYPES: Record<string, string> = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
};

/** What the page fetches by itself, once its board is up. */
export const LATER = ["hanbeon_rest.wasm", "zoom.js", "tutor.js", "tutor_bg.wasm"];

export async function staticHost(site = inRepo("crates/cli/site/")) {
  const names = readdirSync(site, { recursive: true, encoding: "utf8" });
  const files = new Map(
    names
      .filter((name) => name.includes("."))
      .map((name) => [name.replaceAll("\\", "/"), readFileSync(site + name)]),
  );
  const served: string[] = [];
  const withheld = new Set<string>();
  const server = createServer((request, response) => {
    const name = request.url!.split("?")[0].replace(/\/$/, "/index.html").replace(FOLDER, "");
    if (withheld.has(name)) return;
    served.push(name);
    response.writeHead(files.has(name) ? 200 : 404, {
      "content-type": TYPES[name.split(".").pop()!] ?? "application/octet-stream",
    });
    response.end(files.get(name));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    files,
    /** Leaves the requests for a file unanswered. */
    withhold: (name: string) => withheld.add(name),
    gzippedBytesServed: () =>
      served.reduce((sum, name) => sum + gzipSync(files.get(name)!).length, 0),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** A test whose page comes from such a host. */
export const test = base.extend<{ host: Awaited<ReturnType<typeof staticHost>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  host: async ({}, use) => {
    const host = await staticHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});
