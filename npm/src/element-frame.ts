/**
 * The frame in which an element's game runs. A document of its own keeps the game's styles, keys
 * and dialogs from the page, and makes the element's size the game's screen.
 */

import { type Code, SCRIPT, SHEET, code } from "./element-files.js";
import type { Saves, Texts } from "./element-saves.js";

/** What can change while a game goes on. */
export interface Looks {
  theme: string;
  controls: string[];
  /** The pixels that the controls take above and below the board. */
  around: number;
}

/** Takes what the game tells: an event and its JSON, a `link`, a `doubt` or a `refusal`. */
export type Tell = (kind: string, text: string) => void;

/** What the frame's script needs to start the game. */
export interface Start extends Code {
  text: string;
  language: string;
  storage: Texts | undefined;
  shows: (control: string) => boolean;
  tell: Tell;
}

/** It returns the function that lets the clock run, or stops it. */
type FrameWindow = Window & { game: { start(start: Start): Promise<(mayRun: boolean) => void> } };

export class Frame {
  readonly element = document.createElement("iframe");
  looks?: Looks;
  #view?: IntersectionObserver;

  /** `text` holds the puzzle or links to it. The game starts once `element` is in a page. */
  constructor(text: string, language: string, saves: Saves, tell: Tell) {
    Object.assign(this.element, { title: "Sudoku", srcdoc: "<!doctype html>" });
    const tellIfOpen: Tell = (kind, told) => {
      const page = this.element.contentDocument;
      if (kind === "link") text = `?${told}`;
      if (page && kind === "title") this.element.title = page.title = told;
      else if (page) tell(kind, told);
    };
    // The game's own Reload button brings another load.
    this.element.addEventListener("load", () => {
      this.#start(text, language, saves, tellIfOpen).catch((error: Error) =>
        tellIfOpen("refusal", `The game did not load: ${error.message}`),
      );
    });
  }

  dress(looks: Looks): void {
    this.looks = looks;
    const root = this.element.contentDocument?.documentElement;
    if (!root) return;
    root.dataset.theme = looks.theme;
    root.dataset.controls = looks.controls.join(" ");
    root.style.setProperty("--around", `${looks.around}px`);
  }

  /** Focuses the board once it is drawn, unless the player has gone to something else. */
  regainFocus(): void {
    const { ownerDocument: host, contentDocument: page } = this.element;
    setTimeout(() => {
      if (host.activeElement !== host.body) return;
      page
        ?.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')
        ?.focus({ preventScroll: true });
    });
  }

  close(): void {
    this.#view?.disconnect();
    this.element.remove();
  }

  async #start(text: string, language: string, saves: Saves, tell: Tell): Promise<void> {
    const view = this.element.contentWindow as FrameWindow;
    const page = view.document;
    if (this.looks) this.dress(this.looks);
    page.documentElement.toggleAttribute("data-stores", saves.name !== "");
    const [shared] = await Promise.all([
      code(),
      add(page, "link", { rel: "stylesheet", href: SHEET.href }, SHEET),
      add(page, "script", { src: SCRIPT.href }, SCRIPT),
    ]);
    const shows = (control: string): boolean => this.looks?.controls.includes(control) ?? false;
    const storage = saves.seenFrom(view);
    const letRun = await view.game.start({ ...shared, text, language, storage, shows, tell });

    // The clock waits for the player: for a first touch, and while the game is out of sight.
    let [isTouched, isInSight] = [false, false];
    const report = (): void => letRun(isTouched && isInSight && !page.hidden);
    for (const name of ["click", "keydown"]) {
      const touch = (): void => ((isTouched = true), report());
      page.addEventListener(name, touch, { capture: true, once: true });
    }
    page.addEventListener("visibilitychange", report);
    view.addEventListener("pageshow", report);
    this.#view?.disconnect();
    this.#view = new IntersectionObserver((changes) => {
      isInSight = changes.at(-1)?.isIntersecting ?? false;
      report();
    });
    if (this.element.isConnected) this.#view.observe(this.element);
  }
}

function add(page: Document, tag: string, properties: object, address: URL): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`cannot fetch ${address.href}`));
    page.head.append(Object.assign(page.createElement(tag), properties, { onload, onerror }));
  });
}
