// Browsers that Playwright cannot drive in the system's own builds, over plain WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";

export type Engine = {
  /** The programs that it takes. */
  needs: string[];
  /** The driver's command line, but for its port. */
  driver: string[];
  capabilities: () => object;
};

export const onPath = (program: string) =>
  process.env
    .PATH!.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function call(method: string, url: string, body?: object) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

export class Tab {
  constructor(private readonly session: string) {}

  private post = (path: string, body = {}) => call("POST", `${this.session}/${path}`, body);

  open = (url: string) => this.post("url", { url });
  reload = () => this.post("refresh");

  evaluate = <A extends unknown[], R>(script: (...args: A) => R, ...args: A): Promise<R> =>
    this.post("execute/sync", { script: `return (${script})(...arguments)`, args });

  async click(xpath: string) {
    const element = await this.post("element", { using: "xpath", value: xpath });
    await this.post(`element/${element[ELEMENT]}/click`);
  }

  async type(keys: string) {
    const actions = [...keys].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts the browser with a new profile, and leaves nothing of it behind. */
export async function withTab({ driver, capabilities }: Engine, use: (tab: Tab) => Promise<void>) {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "hanbeon-"))];
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" };
  const [program, ...args] = [...driver, `--port=${port}`];
  // In a process group of its own, so that one signal ends the browser and the display too.
  const child = spawn(program, args, { env, detached: true, stdio: "ignore" });
  const ended = once(child, "exit");
  const stop = () => child.exitCode === null && process.kill(-child.pid!);
  process.once("exit", stop);
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => call("GET", `${url}/status`)).toPass({ timeout: 30_000 });
    const wishes = { capabilities: { alwaysMatch: capabilities() } };
    const session = `${url}/session/${(await call("POST", `${url}/session`, wishes)).sessionId}`;
    await use(new Tab(session));
    await call("DELETE", session);
  } finally {
    process.off("exit", stop);
    stop();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}
