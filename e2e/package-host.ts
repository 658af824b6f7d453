// The installed npm package on a static host that allows other origins, and a page on another.

import { readFile } from "node:fs/promises";
import { type RequestListener, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { test as base } from "@playwright/test";
import { inRepo } from "./cli";

/** `cargo xtask npm` lays the package out in the default folder. */
const PACKAGE = process.env.HANBEON_PACKAGE ?? inRepo("target/npm");
const FOLDER = "/lib/hanbeon/";
/** Wasm is left out, as on many hosts. */
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

async function hosts() {
  const served: string[] = [];
  const missing = new Set<string>();
  const types = { ...TYPES };
  const library = await serve(async (request, response) => {
    const name = new URL(request.url!, "http://host").pathname.replace(FOLDER, "");
    served.push(name);
    const file = missing.has(name) ? null : await readFile(join(PACKAGE, name)).catch(() => null);
    response.writeHead(file ? 200 : 404, {
      "access-control-allow-origin": "*",
      "content-type": types[extname(name)] ?? "application/octet-stream",
    });
    response.end(file);
  });

  const files = new Map([["/", "<!doctype html><title>Host</title>"]]);
  const headers: Record<string, string> = {};
  const site = await serve((request, response) => {
    const path = request.url!.split("?")[0];
    const type = TYPES[extname(path) || ".html"];
    response.writeHead(files.has(path) ? 200 : 404, { ...headers, "content-type": type ?? "" });
    response.end(files.get(path));
  });

  return {
    /** The address of the package's folder, with a slash at its end. */
    library: library.origin + FOLDER,
    /** The package's files that were asked for, such as `wasm/core.wasm`. */
    served,
    /** Those that get a 404. */
    missing,
    /** The package's media types, by ending. */
    types,
    /** The page's origin. */
    origin: site.origin,
    /** The texts that it serves, by path. */
    files,
    /** What it sends with each of them. */
    headers,
    stop: () => [library, site].forEach((server) => server.stop()),
  };
}

export type Hosts = Awaited<ReturnType<typeof hosts>>;

/** A test in which `page.goto("/")` opens `hosts.files.get("/")`. */
export const test = base.extend<{ hosts: Hosts }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  hosts: async ({}, use) => {
    const both = await hosts();
    await use(both);
    both.stop();
  },
  baseURL: ({ hosts }, use) => use(hosts.origin),
});
