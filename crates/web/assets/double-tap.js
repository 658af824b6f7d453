// The second half of a double tap must not land on a control that the first half brought there.
// So when a tap changes what is under the finger, that spot is covered for a moment. So is a
// control marked `data-once`, which stays as it is but is never meant twice.

/** The longest double click that systems allow by default, in milliseconds. */
const DOUBLE_TAP = 500;

const CONTROLS = "button, a, label, input, select, textarea, summary, [role=gridcell], dialog";

/**
 * A button that says something else is another control. What follows a comma is only a count.
 * @param {Element | null} element
 * @returns {[Element | null | undefined, string | undefined]}
 */
function controlAt(element) {
  const control = element?.closest(CONTROLS);
  const name = control?.matches("button")
    ? (control.getAttribute("aria-label") ?? control.textContent)
    : undefined;
  return [control, name?.split(",")[0]];
}

/** @type {Animation | undefined} */
let moment;

/**
 * @param {MouseEvent} tap
 * @returns {void}
 */
function guard({ clientX, clientY, detail, target }) {
  // A key's click has no place, and a tap on the cover does not prolong it.
  if (detail === 0 || !(target instanceof Element) || target.matches(".tap-cover")) return;
  // The click that ends a drag across cells is no tap.
  if (target.matches("[role=grid], [role=row]")) return;
  const [control, label] = controlAt(target);
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.addEventListener("mousedown", (press) => press.preventDefault());

  const coverIfSpent = () => {
    const [now, nowLabel] = controlAt(document.elementFromPoint(clientX, clientY));
    // Only what is inside an open dialog can lie above it.
    const layer = document.querySelector("dialog[open]") ?? document.body;
    const isSpent = now !== control || nowLabel !== label || control?.hasAttribute("data-once");
    if (isSpent && cover.parentNode !== layer) layer.append(cover);
  };
  if (control?.hasAttribute("data-once")) coverIfSpent();
  const observer = new MutationObserver(coverIfSpent);
  observer.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });

  // Unlike a timer, it starts with the next frame, however long the tap keeps the page busy.
  moment?.finish();
  moment = cover.animate(null, DOUBLE_TAP);
  moment.finished.then(() => {
    observer.disconnect();
    cover.remove();
  });
}

addEventListener("click", guard, { capture: true });
