// Keeps ticked dice together with the dice that they bring. A box's `data-brings` has the values of those boxes.
const { findAll } = require("../core.js");

/** @param {Element} holder @returns {HTMLInputElement[]} */
const boxesIn = (holder) => findAll(holder, "input[type=checkbox][data-dice]");

/** @param {HTMLInputElement} box @param {HTMLInputElement} other */
const brings = (box, other) => (box.dataset.brings ?? "").split(" ").includes(other.value);

/** These boxes, and all that are linked to them step by step. @param {HTMLInputElement[]} from @param {(box: HTMLInputElement) => HTMLInputElement[]} next */
function reached(from, next) {
  const found = new Set(from);
  for (const box of found) for (const other of next(box)) found.add(other);
  return found;
}

/** The boxes that were ticked only because another brought them. @type {WeakSet<HTMLInputElement>} */
const brought = new WeakSet();

/** Ticks what the ticked boxes bring, and unticks what nothing brings any longer. @param {Element} holder */
function settle(holder) {
  const boxes = boxesIn(holder);
  const chosen = boxes.filter((box) => box.checked && !brought.has(box));
  const wanted = reached(chosen, (box) => boxes.filter((other) => brings(box, other) && !other.disabled));
  for (const box of boxes) {
    box.checked = wanted.has(box);
    if (box.checked && !chosen.includes(box)) brought.add(box);
    else brought.delete(box);
  }
}

/** Ticks the boxes with these values, and what those bring. @param {Element} holder @param {string[]} values */
function setTicks(holder, values) {
  const boxes = boxesIn(holder);
  for (const box of boxes) {
    box.checked = values.includes(box.value);
    brought.delete(box);
  }
  settle(holder);
}

/** The values that `setTicks` needs in order to tick the same again. @param {Element} holder */
const chosenTicks = (holder) => boxesIn(holder).flatMap((box) => (box.checked && !brought.has(box) ? [box.value] : []));

/** The holder of each listener, so that a page that is opened again gets no second one. @type {WeakSet<Element>} */
const followed = new WeakSet();

/** Applies `data-brings` to each change in `holder`, before any other listener sees it. @param {Element} holder */
function followTicks(holder) {
  if (followed.has(holder)) return;
  followed.add(holder);
  /** @param {Event} event */
  const onInput = ({ target }) => {
    const boxes = boxesIn(holder);
    const changed = boxes.find((box) => box === target);
    if (!changed) return;
    // Dice cannot be rolled without what they bring.
    const lost = reached(changed.checked ? [] : [changed], (box) => boxes.filter((other) => brings(other, box)));
    for (const box of lost) box.checked = false;
    settle(holder);
  };
  holder.addEventListener("input", onInput, true);
}

module.exports = { boxesIn, chosenTicks, followTicks, setTicks };
