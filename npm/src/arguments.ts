// Checks that arguments can travel as JSON or bytes; the modules check what they say. Each is
// copied at once, as the caller may change it while a module loads.

import { HanbeonError } from "./error.js";

/** Unlike `instanceof`, this knows the objects of other frames. */
const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

function wrong(name: string, expected: string, value: unknown) {
  const kind = kindOf(value);
  const isShown = ["Undefined", "Null", "Number", "Boolean"].includes(kind);
  const found = isShown ? `${value}` : `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
  const advice = kind === "Promise" ? "; is an `await` missing?" : "";
  return new HanbeonError("usage", `${name} must be ${expected}, not ${found}${advice}`);
}

function jsonOf(name: string, value: unknown) {
  function check(this: unknown, _key: string, part: unknown) {
    // JSON would leave these out, or write `{}` or `null`. Among cells, NaN is a blank.
    const isLost =
      typeof part === "number"
        ? !Number.isFinite(part) && !(Number.isNaN(part) && Array.isArray(this))
        : ["Function", "Promise", "Map", "Set", "Symbol"].includes(kindOf(part));
    if (isLost) throw wrong(`each part of ${name}`, "plain data", part);
    return part;
  }
  try {
    return JSON.stringify(value, check);
  } catch (cause) {
    if (cause instanceof HanbeonError) throw cause;
    throw new HanbeonError("usage", `${name} must be plain data: ${cause}`, { cause });
  }
}

export function optionsOf(options: unknown = {}): object {
  if (kindOf(options) !== "Object") throw wrong("the options", "an object", options);
  const entries = Object.entries(options as object).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (typeof value !== "string" && typeof value !== "boolean" && !Number.isFinite(value)) {
      throw wrong(`\`${name}\``, "a string, a finite number or a boolean", value);
    }
  }
  return Object.fromEntries(entries);
}

export function listOf(name: string, list: unknown): unknown[] {
  if (!Array.isArray(list)) throw wrong(name, "an array", list);
  return JSON.parse(jsonOf(name, list));
}

export interface Encoded {
  bytes: Uint8Array;
  /** The same as plain data, unless it came as bytes. */
  data?: unknown;
  /** For an array of inputs, how many of the bytes each has. */
  lengths?: number[];
}

const isCells = (part: unknown, depth = 3): boolean =>
  Array.isArray(part)
    ? depth > 0 && part.every((item) => isCells(item, depth - 1))
    : part == null || typeof part === "number" || (typeof part === "string" && part.length <= 2);

const isRows = (list: unknown[]) =>
  list.length <= 16 && list.every((row) => typeof row === "string" && row.length === list.length);

/** The items of an array are read one by one, unless they make a grid, so that none is skipped. */
export async function inputsOf(input: unknown): Promise<Encoded> {
  if (!Array.isArray(input) || (input.length > 0 && (isCells(input) || isRows(input)))) {
    return inputOf("the input", input);
  }
  const parts = await Promise.all(
    Array.from(input, (item, index) => inputOf(`input[${index}]`, item)),
  );
  const lengths = parts.map(({ bytes }) => bytes.length);
  const bytes = new Uint8Array(lengths.reduce((sum, length) => sum + length, 0));
  let end = 0;
  for (const part of parts) {
    bytes.set(part.bytes, end);
    end += part.bytes.length;
  }
  return { bytes, lengths };
}

export async function inputOf(name: string, input: unknown): Promise<Encoded> {
  const encode = (text: string) => new TextEncoder().encode(text);
  switch (kindOf(input)) {
    case "String":
      return { bytes: encode(`${input}`), data: `${input}` };
    case "Object":
    case "Array": {
      const json = jsonOf(name, input);
      return { bytes: encode(json), data: JSON.parse(json) };
    }
    case "Uint8Array":
      return { bytes: new Uint8Array(input as Uint8Array) };
    case "ArrayBuffer":
      return { bytes: new Uint8Array(input as ArrayBuffer).slice() };
    case "Blob":
    case "File": {
      const buffer = await (input as Blob).arrayBuffer().catch((cause) => {
        throw new HanbeonError("invalid", `the file cannot be read: ${cause}`, { cause });
      });
      return { bytes: new Uint8Array(buffer) };
    }
    default:
      throw wrong(name, "a string, a Uint8Array, a Blob or plain data", input);
  }
}
