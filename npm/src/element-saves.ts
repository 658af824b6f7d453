/** Where one element keeps its games: in memory, or under its own keys of the local storage. */

/** The methods of the local storage that the game uses. */
export type Texts = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export class Saves {
  readonly #memory = new Map<string, string>();

  /** With an empty `name`, nothing is stored. */
  constructor(readonly name: string) {}

  /** The storage as the game in `view` sees it. A window is not told of its own writes. */
  seenFrom(view: Window): Texts | undefined {
    if (!this.name) return inMemory(this.#memory);
    try {
      return within(view.localStorage, `hanbeon-sudoku/${encodeURIComponent(this.name)}/`);
    } catch {
      // It is blocked, which the game tells the player.
      return undefined;
    }
  }

  /** The link to the unfinished puzzle that was last dealt for this one. */
  dealt(link: string): string | undefined {
    return this.seenFrom(window)?.getItem(`dealt${link}`) ?? undefined;
  }

  keepDealt(link: string, dealt: string | undefined): void {
    try {
      if (dealt) this.seenFrom(window)?.setItem(`dealt${link}`, dealt);
      else this.seenFrom(window)?.removeItem(`dealt${link}`);
    } catch {
      // It is full, which the game tells the player.
    }
  }
}

function inMemory(texts: Map<string, string>): Texts {
  return {
    get length() {
      return texts.size;
    },
    key: (index) => [...texts.keys()][index] ?? null,
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => void texts.set(key, text),
    removeItem: (key) => void texts.delete(key),
  };
}

function within(storage: Storage, prefix: string): Texts {
  const list = (): string[] => Object.keys(storage).filter((key) => key.startsWith(prefix));
  let keys: string[] = [];
  return {
    get length() {
      return list().length;
    },
    // The game goes through the keys from the first, so one list serves a whole pass.
    key: (index) => (keys = index === 0 ? list() : keys)[index]?.slice(prefix.length) ?? null,
    getItem: (key) => storage.getItem(prefix + key),
    setItem: (key, text) => storage.setItem(prefix + key, text),
    removeItem: (key) => storage.removeItem(prefix + key),
  };
}
