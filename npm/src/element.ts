/**
 * Importing this module defines `<hanbeon-sudoku>`, the game as a custom element.
 * @module
 */

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- It types inherited methods. */

import { Frame } from "./element-frame.js";
import { Saves } from "./element-saves.js";

/** How a game stands. Every event but `error` has this in its `detail`. */
export interface GameDetail {
  /** The puzzle, for the calls and the attribute: its 81 cells, or with other rules its link. */
  puzzle: string;
  /** The givens in reading order, with `.` for a blank. */
  givens: string;
  /** The givens and the player's digits, in the same form. */
  grid: string;
  /** The id of its rules, or `null` if they have no name. */
  variant: string | null;
  /** The level's id, or `null` if not all of the puzzle's rules were understood. */
  level: string | null;
  /** The puzzle's number, if it has one. */
  number: number | null;
  /** Whole seconds of play. */
  seconds: number;
  /** Whether the player has had a hint or other help. */
  assisted: boolean;
  /** Whether the puzzle is solved. */
  solved: boolean;
}

/** The `detail` of a `move` event. */
export interface MoveDetail extends GameDetail {
  /** The cells that changed, as they are now, counted from 1. Those with a new digit come first. */
  cells: { row: number; column: number; digit: number | null; notes: number[] }[];
}

/** The `detail` of a `hint` event. */
export interface HintDetail extends GameDetail {
  /** The id of the hint's technique, or `null` if it has none, as when it points to a mistake. */
  technique: string | null;
  /** What the hint says first. */
  text: string;
}

/** The events of {@link HanbeonSudoku}. All but `error` bubble. */
export interface HanbeonSudokuEventMap extends HTMLElementEventMap {
  /** A puzzle is on the board. */
  ready: CustomEvent<GameDetail>;
  /** Digits or notes have changed, also by Undo or by a hint. */
  move: CustomEvent<MoveDetail>;
  /** The player has opened a hint, or asked "Why not?". */
  hint: CustomEvent<HintDetail>;
  /** A move has solved the puzzle. */
  finish: CustomEvent<GameDetail>;
  /** The attributes name no playable puzzle, or the game did not load. `message` says why. */
  error: ErrorEvent;
}

const CONTROLS = ["title", "new", "timer", "menu", "pad", "notes", "undo", "hint"];
const THEMES = ["system", "light", "dark"];
const NUMBERED = ["variant", "level", "number"];
/** The attributes that are also properties. `lang` is one of every element. */
const REFLECTED = ["puzzle", ...NUMBERED, "storage", "theme", "controls"];

// The spacer gives a height for the width, unless the page sets one.
const STYLES = `
  :host { display: block; position: relative; flex: none; width: 420px; max-width: 100%; overflow: clip }
  :host([hidden]) { display: none }
  div { padding-top: calc(min(100%, 748px) + 1px + var(--around-the-board)) }
  iframe { position: absolute; inset: 0; width: 100%; height: 100%; border: 0 }
  p { margin: 0; padding: 1em; border: 1px solid; overflow-wrap: anywhere }
`;

// A server that renders pages imports this too.
const Base = globalThis.HTMLElement ?? Object;

/**
 * The game. Its attributes are `puzzle`, or `level` with `number` and `variant`; and `lang`,
 * `theme`, `controls` and `storage`. Each may change at any time.
 */
export class HanbeonSudoku extends Base {
  /** @internal */
  static observedAttributes = [...REFLECTED, "lang"];

  static {
    for (const name of REFLECTED) {
      Object.defineProperty(this.prototype, name, {
        get(this: Element) {
          return this.getAttribute(name);
        },
        set(this: Element, value: unknown) {
          const text = typeof value === "object" ? JSON.stringify(value) : String(value);
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, text);
        },
      });
    }
  }

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #spacer = document.createElement("div");
  #frame?: Frame;
  #saves?: Saves;
  /** The attributes that the frame was started with. */
  #started?: string;
  /** The game that the player has gone on to from what the attributes name, to come back to. */
  #open?: { from: string; link: string };

  /** @internal */
  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before this module came would hide the class's own.
    for (const name of REFLECTED.filter((it) => Object.hasOwn(this, it))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.attributeChangedCallback();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#stop();
    this.#started = undefined;
  }

  /** @internal */
  attributeChangedCallback(): void {
    // A script sets attributes one by one, and listens for events after that.
    queueMicrotask(() => this.isConnected && this.#update());
  }

  #update(): void {
    const names = ["puzzle", ...NUMBERED, "storage"];
    const attributes = JSON.stringify([languageAt(this), names.map((it) => this.#text(it))]);
    const controls = this.#words("controls", CONTROLS) ?? CONTROLS;
    // A fresh start puts away the tool in hand and the open hint. The game goes on.
    const losesControl = this.#frame?.looks?.controls.some((name) => !controls.includes(name));
    if (attributes !== this.#started || losesControl) {
      this.#started = attributes;
      this.#start();
    }
    const around = roomAroundBoard(controls);
    this.#spacer.style.setProperty("--around-the-board", `${around}px`);
    this.#frame?.dress({ theme: this.#words("theme", THEMES)?.[0] ?? "system", controls, around });
  }

  #start(): void {
    const hadFocus = this.#root.activeElement !== null;
    this.#stop();
    const name = this.#text("storage");
    const saves = (this.#saves = this.#saves?.name === name ? this.#saves : new Saves(name));
    const [puzzle, ...numbered] = ["puzzle", ...NUMBERED].map((it) => this.#text(it));
    const [variant, level, number] = numbered;
    if (puzzle && (level || number)) {
      return this.#fail("Give either `puzzle`, or `level` and `number`.");
    }
    if (variant && variant !== "classic" && /[^\w\s.]/.test(puzzle)) {
      return this.#fail(
        "With `variant`, `puzzle` takes only cells. JSON and links state their rules.",
      );
    }
    const from = textOf(puzzle, variant, level, number);
    // Without this, each visit would deal another puzzle, and the saved one be out of reach.
    const isDealt = !puzzle && !number;
    const link = this.#open?.from === from ? this.#open.link : isDealt && saves.dealt(from);

    this.#frame = new Frame(link || from, languageAt(this), saves, (kind, text) => {
      if (kind === "refusal") return this.#fail(text);
      if (kind === "doubt") return console.warn(`<hanbeon-sudoku>: ${text}`);
      if (kind === "link") this.#open = { from, link: `?${text}` };
      if (isDealt && kind === "link") saves.keepDealt(from, this.#open?.link);
      if (isDealt && kind === "finish") saves.keepDealt(from, undefined);
      if (kind === "link") return;
      if (kind === "ready" && hadFocus) this.#frame?.regainFocus();
      const detail: unknown = JSON.parse(text);
      this.dispatchEvent(new CustomEvent(kind, { detail, bubbles: true, composed: true }));
    });
    this.#root.replaceChildren(this.#spacer, this.#frame.element);
  }

  #stop(): void {
    this.#frame?.close();
    this.#frame = undefined;
  }

  #fail(message: string): void {
    this.#stop();
    const notice = Object.assign(document.createElement("p"), { textContent: message });
    notice.setAttribute("role", "alert");
    this.#root.replaceChildren(notice);
    this.dispatchEvent(new ErrorEvent("error", { message }));
  }

  #text(attribute: string): string {
    return this.getAttribute(attribute)?.trim() ?? "";
  }

  /** An unknown word is left out, as HTML does, since a later release may know it. */
  #words(attribute: string, known: string[]): string[] | undefined {
    if (!this.hasAttribute(attribute)) return undefined;
    const words =
      this.#text(attribute)
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [];
    for (const word of words.filter((it) => !known.includes(it))) {
      console.warn(`<hanbeon-sudoku>: ${attribute} has "${word}", but takes ${known.join(", ")}.`);
    }
    return known.filter((word) => words.some((it) => it === word));
  }
}

type Listener<Name extends keyof HanbeonSudokuEventMap> = (
  this: HanbeonSudoku,
  event: HanbeonSudokuEventMap[Name],
) => void;

export interface HanbeonSudoku {
  /** An object, such as puzzle JSON or a result of `generate`, is set as its JSON. */
  get puzzle(): string | null;
  set puzzle(value: string | object | null);
  get number(): string | null;
  set number(value: string | number | null);
  level: string | null;
  variant: string | null;
  storage: string | null;
  theme: string | null;
  controls: string | null;
  addEventListener<Name extends keyof HanbeonSudokuEventMap>(
    type: Name,
    listener: Listener<Name>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parts: Parameters<EventTarget["addEventListener"]>): void;
  removeEventListener<Name extends keyof HanbeonSudokuEventMap>(
    type: Name,
    listener: Listener<Name>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parts: Parameters<EventTarget["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "hanbeon-sudoku": HanbeonSudoku;
  }
}

/** What the game is given to open: a link if the attributes make one, since that needs no reader. */
function textOf(puzzle: string, variant: string, level: string, number: string): string {
  const isClassic = !variant || variant === "classic";
  if (puzzle && isClassic && !/^[\d.]{81}$/.test(puzzle)) return puzzle;
  const parts = { variant, puzzle: puzzle.replace(/\s/g, ""), level, number };
  if (!puzzle) parts.level ||= "easy";
  return `?${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

/** The nearest `lang`, also beyond a shadow root. */
function languageAt(element: Element): string {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? languageAt(root.host) : "");
}

/** The pixels that these controls take above and below the board. */
function roomAroundBoard(controls: string[]): number {
  const room = (pixels: number, ...names: string[]): number =>
    names.some((name) => controls.includes(name)) ? pixels : 0;
  return (
    room(44, "title", "new", "timer", "menu") +
    // A long hint takes the place of the pad.
    room(100, "pad", "hint") +
    room(52, "undo", "hint") +
    room(88, "hint")
  );
}

if (globalThis.customElements?.get("hanbeon-sudoku") === undefined) {
  globalThis.customElements?.define("hanbeon-sudoku", HanbeonSudoku);
}
