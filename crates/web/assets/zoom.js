// The board's own zoom: by its button, by + and -, and by two fingers. It makes the cells larger
// inside a view that scrolls, so the rest of the page stays put. The style sheet says on which
// boards there is a button; on the others, and off the board, a pinch is the browser's.

/** The heights of a note, in pixels: what the button gives at least, and the most. */
const LEGIBLE = 12;
const LARGEST = 24;
/** A smaller zoom than this is none. */
const LEAST = 1.15;

/** @returns {void} */
export function connectZoom() {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));
  const [board, view, spread, button] = [".board", ".view", ".spread", ".zoom"].map(find);
  const [across, down] = [".bar.across", ".bar.down"].map(find);

  const isOffered = () => button.offsetParent !== null && !board.matches(".whole");
  const isInView = (/** @type {EventTarget | null} */ target) =>
    target instanceof Node && view.contains(target);
  const isZoomed = () => board.matches(".zoomed");
  const scale = () => spread.offsetWidth / view.offsetWidth;
  const wholeNote = () => parseFloat(getComputedStyle(view).columnGap);

  // A view that moved under a finger would take its next tap for another cell.
  let isByPointer = false;
  const follower = new MutationObserver((changes) => {
    const isAt = (/** @type {string} */ selector) =>
      changes.some(({ target }) => /** @type {Element} */ (target).matches(selector));
    if (isAt(".board")) zoom(1);
    else if (isAt('[tabindex="0"]') && !isByPointer) reveal(1);
  });

  /** @param {number} factor */
  function zoom(factor) {
    const isOn = factor >= LEAST;
    if (isOn) board.style.setProperty("--note", `${factor * wholeNote()}px`);
    board.classList.toggle("zoomed", isOn);
    button.setAttribute("aria-pressed", String(isOn));
    if (isOn)
      follower.observe(board, {
        subtree: true,
        attributeFilter: ["data-game", "tabindex", "aria-label"],
      });
    else follower.disconnect();
  }

  /** @param {boolean} isOn */
  function turn(isOn) {
    zoom(isOn ? Math.max(1.5, LEGIBLE / wholeNote()) : 1);
    reveal(Infinity);
  }

  /**
   * Scrolls as little as brings the selected cell into sight, with so many cells around it.
   * @param {number} around
   */
  function reveal(around) {
    const cursor = view.querySelector('[tabindex="0"]:is([aria-selected="true"], :focus)');
    if (!cursor || !isZoomed()) return;
    const [cell, frame] = [cursor, view].map((each) => each.getBoundingClientRect());
    const room = Math.min(around * cell.width, (frame.width - cell.width) / 2);
    const overhang = (/** @type {number} */ before, /** @type {number} */ after) =>
      Math.min(0, before - room) + Math.max(0, after + room);
    view.scrollBy(
      overhang(cell.left - frame.left, cell.right - frame.right),
      overhang(cell.top - frame.top, cell.bottom - frame.bottom),
    );
  }

  function placeBars() {
    const share = (/** @type {number} */ length) => `${(100 * length) / spread.offsetWidth}%`;
    const length = share(view.offsetWidth);
    Object.assign(across.style, { left: share(view.scrollLeft), width: length });
    Object.assign(down.style, { top: share(view.scrollTop), height: length });
  }

  zoom(1);
  button.addEventListener("click", () => isOffered() && turn(!isZoomed()));
  view.addEventListener("scroll", placeBars);

  // After the game's listener, since some layouts have these signs on the keys of digits.
  addEventListener("keydown", (press) => {
    const isTaken = press.defaultPrevented || press.ctrlKey || press.metaKey || press.altKey;
    if (isTaken || !["+", "=", "-"].includes(press.key) || !isOffered()) return;
    if (document.querySelector("dialog[open], :is(textarea, [inputmode]):focus")) return;
    press.preventDefault();
    turn(press.key !== "-");
  });

  for (const name of ["pointerdown", "keydown", "resize"]) {
    const note = (/** @type {Event} */ { type, target }) =>
      (isByPointer = type === "pointerdown" && isInView(target));
    addEventListener(name, note, { capture: true });
  }

  // The phone was turned, or a hint that had the whole board has closed.
  const sizes = new ResizeObserver(() => {
    if (!isByPointer) reveal(1);
    placeBars();
  });
  [view, spread].forEach((each) => sizes.observe(each));

  /**
   * The point between two fingers, from the view's corner, and how far apart they are.
   * @param {TouchEvent} event
   */
  function grip({ touches: [a, b] }) {
    const { left, top } = view.getBoundingClientRect();
    const [x, y] = [(a.clientX + b.clientX) / 2 - left, (a.clientY + b.clientY) / 2 - top];
    return { x, y, apart: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1 };
  }

  /** @type {{ move: (event: TouchEvent) => void, end: () => void } | undefined} */
  let pinch;

  /**
   * Laying out every note at each move would be slow, so until the end it only scales the picture.
   * @param {TouchEvent} first
   */
  function startPinch(first) {
    const [start, from, most] = [grip(first), scale(), LARGEST / wholeNote()];
    const { scrollLeft, scrollTop, offsetWidth } = view;
    let [factor, left, top] = [from, scrollLeft, scrollTop];
    const within = (/** @type {number[]} */ ...[low, value, high]) =>
      Math.max(low, Math.min(value, high));
    return {
      move(/** @type {TouchEvent} */ event) {
        const now = grip(event);
        factor = within(1, (from * now.apart) / start.apart, most);
        const [by, end] = [factor / from, offsetWidth * (factor - 1)];
        left = within(0, (scrollLeft + start.x) * by - now.x, end);
        top = within(0, (scrollTop + start.y) * by - now.y, end);
        view.style.overflow = "hidden";
        spread.style.transform = `translate(${view.scrollLeft - left}px, ${view.scrollTop - top}px) scale(${by})`;
      },
      end() {
        view.style.overflow = spread.style.transform = "";
        zoom(factor);
        view.scrollTo(left, top);
      },
    };
  }

  /** @param {TouchEvent} event */
  function touch(event) {
    const isTwoOnBoard = [...event.touches].filter((each) => isInView(each.target)).length === 2;
    // Whoever has zoomed the whole page has to be able to zoom out again.
    const isOurs = isOffered() && (visualViewport?.scale ?? 1) < 1.01;
    if (isTwoOnBoard && event.touches.length === 2 && isOurs && (pinch || event.cancelable)) {
      if (event.cancelable) event.preventDefault();
      (pinch ??= startPinch(event)).move(event);
    } else {
      pinch?.end();
      pinch = undefined;
    }
  }
  for (const name of /** @type {const} */ ([
    "touchstart",
    "touchmove",
    "touchend",
    "touchcancel",
  ])) {
    view.addEventListener(name, touch, { passive: false });
  }
}
