// What a page keeps in its own entry in the history, so that it outlasts Back and reload.

/**
 * @typedef {object} Memory
 * @property {{ positions: number[], names: string[] }} hand The cards drawn.
 * @property {string} marked The words that search found.
 * @property {string} question What was typed in the search box.
 * @property {number} scrolled
 */

/** @template {keyof Memory} Name @param {Name} name @returns {Memory[Name] | undefined} */
const recall = (name) => history.state?.[name];

/** @template {keyof Memory} Name @param {Name} name @param {Memory[Name]} value */
const remember = (name, value) => history.replaceState({ ...history.state, [name]: value }, "");

module.exports = { recall, remember };
