// Draws a drill, and passes on what the learner does. The rules and the words are in the worker.

import "../double-tap.js";

/**
 * @typedef {{ digit: string, is_given: boolean, notes: string, struck: string, is_drawn: boolean,
 *   tint: string, label: string }} Cell
 * @typedef {{ technique: string, title: string, number: string, query: string, game: string,
 *   cells: Cell[], selected: number | null, lit: string, drawing: string, verdict: string,
 *   message: string, spoken: string, help: string, can_check: boolean, is_over: boolean }} View
 */

/** The keys that a drill may use, which the browser must then leave alone. */
const KEYS = /^(Digit|Numpad|Arrow|Home|End$|Enter|Backspace|Delete|Escape)/;

const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const part = (/** @type {string} */ id) => all(`#${id}`)[0];
const [grid, cells, keys] = [all("[role=grid]")[0], all("[role=gridcell]"), all(".key")];
const [pageTitle, otherPage] = [document.title, part("other-language").getAttribute("href")];

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | boolean>} values false removes the attribute
 * @returns {void}
 */
function setAttributes(element, values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/**
 * @param {HTMLElement} element
 * @param {number} index
 * @param {View} view
 * @returns {void}
 */
function drawCell(element, index, { cells, selected, lit }) {
  const { digit, is_given, notes, struck, is_drawn, tint, label } = cells[index];
  setAttributes(element, {
    class: `${tint && `tint-${tint}`} ${digit && digit === lit ? "same" : ""}`,
    tabindex: index === (selected ?? 0) ? "0" : "-1",
    "data-digit": digit,
    "data-notes": notes,
    "data-struck": struck,
    "aria-readonly": is_given,
    "aria-selected": String(index === selected),
    "aria-label": label,
  });
  const note = (/** @type {string} */ note) => {
    const place = `x${(Number(note) - 1) % 3} y${Math.floor((Number(note) - 1) / 3)}`;
    const state = struck.includes(note) ? "gone" : note === lit ? "lit" : "";
    return `<span class="note ${place} ${state}">${note} </span>`;
  };
  const shown = is_drawn ? "" : [...notes].map(note).join("");
  const content = digit ? `<span class="digit">${digit}</span>` : shown;
  // Replacing the span under a finger would lose its tap.
  if (element.innerHTML !== content) element.innerHTML = content;
}

/**
 * @param {View} view
 * @returns {void}
 */
function draw(view) {
  const focused = document.activeElement;
  grid.removeAttribute("aria-busy");
  cells.forEach((element, index) => drawCell(element, index, view));
  part("drawing").innerHTML = view.drawing;
  for (const id of /** @type {const} */ ([
    "title",
    "number",
    "verdict",
    "message",
    "spoken",
    "help",
  ])) {
    if (part(id).textContent !== view[id]) part(id).textContent = view[id];
  }
  part("help").hidden = !view.help;
  part("check").hidden = !view.can_check;
  part("next").className = view.is_over ? "primary" : "outlined";
  setAttributes(part("lesson"), { href: `${view.technique}.html` });
  setAttributes(part("play"), { href: `../../${view.game}` });
  setAttributes(part("other-language"), { href: otherPage + view.query });
  document.title = `${view.title} · ${pageTitle}`;
  if (location.search !== view.query) history.replaceState(null, "", view.query);

  if (focused instanceof HTMLElement && focused.hidden) part("next").focus();
  else if (view.selected !== null && (focused === document.body || grid.contains(focused)))
    cells[view.selected].focus({ preventScroll: true });
}

/**
 * @param {boolean} isOpen
 * @returns {void}
 */
function showDrill(isOpen) {
  part("drill").hidden = !isOpen;
  for (const element of all("hgroup, #choices")) element.hidden = isOpen;
}

/** @returns {void} */
function start() {
  const worker = new Worker("../drill-worker.js", { type: "module" });
  let unanswered = 1;
  const send = (/** @type {unknown} */ input) => {
    unanswered++;
    worker.postMessage(JSON.stringify(input));
  };
  const fail = (/** @type {string} */ notice) => {
    showDrill(false);
    part(notice).hidden = false;
  };
  worker.addEventListener("error", () => fail("failed"));
  worker.addEventListener("message", (/** @type {MessageEvent<View | string>} */ { data }) => {
    // An earlier view would pull the focus back to a cell that the learner has left.
    if (--unanswered > 0) return;
    if (typeof data === "string") fail(data);
    else draw(data);
  });
  const { lang, dataset } = document.documentElement;
  worker.postMessage([location.search, lang, dataset.cells, Math.floor(Math.random() * 2 ** 32)]);
  showDrill(true);

  cells.forEach((cell, select) => {
    const choose = () => cell.getAttribute("aria-selected") !== "true" && send({ select });
    cell.addEventListener("focus", choose);
    cell.addEventListener("click", choose);
  });
  keys.forEach((key, index) => key.addEventListener("click", () => send({ digit: index + 1 })));
  for (const id of ["help", "check", "next"]) part(id).addEventListener("click", () => send(id));
  addEventListener("keydown", (press) => {
    const { key, code, shiftKey: shift, target } = press;
    const command = press.ctrlKey || press.metaKey;
    const isOnControl = target instanceof Element && target.matches("a, button");
    if (part("drill").hidden || press.altKey || (key === "Enter" && isOnControl)) return;
    if (KEYS.test(code) && !command) press.preventDefault();
    if (key.startsWith("Arrow") && isOnControl) all("[role=gridcell][tabindex='0']")[0]?.focus();
    send({ key: { key, code, shift, command } });
  });
}

if (/[?&](technique|number)=/.test(location.search)) start();
