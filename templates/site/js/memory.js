// What a page keeps in its own entry in the history, so that it outlasts Back and reload.

/**
 * @typedef {object} Memory
 * @property {boolean} isFamiliar Whether the reader has had this entry open before.
 * @property {string} marked The words that search found.
 * @property {string} question What was typed in the search box.
 * @property {number} scrolled
 * @property {Record<string, import("./dice/model.js").LastThrow | undefined>} thrown By the name of its tray.
 */

/** @template {keyof Memory} Name @param {Name} name @returns {Memory[Name] | undefined} */
const recall = (name) => history.state?.[name];

/** @template {keyof Memory} Name @param {Name} name @param {Memory[Name]} value */
const remember = (name, value) => history.replaceState({ ...history.state, [name]: value }, "");

/**
 * Scrolls to what a shared address is about. After Back or reload, the page stays where the reader left it.
 * @param {Element | null} figures Null if the address has no settings.
 */
async function revealOnArrival(figures) {
  if (recall("isFamiliar")) return;
  remember("isFamiliar", true);
  await document.fonts.ready;
  figures?.scrollIntoView({ block: "nearest" });
}

module.exports = { recall, remember, revealOnArrival };
