// Saved values that have no place on the sheet as it is now. The player moves each to a field, or discards it.
/** @import { Character, Field, SavedValue, Value } from "./types.js" */
const { element } = require("../core.js");
const { upTo, written } = require("./controls.js");
const { fits, isEmpty } = require("./matching.js");
const { button, say } = require("./wording.js");

/** @typedef {{ saved: SavedValue, field?: Field, value?: Value }} Move With no field, the value is discarded. */

/** @param {Value} value */
function asText(value) {
  if (Array.isArray(value)) return say("marked", { numbers: value.join(", ") });
  return typeof value === "number" ? written(value) : (value ?? "");
}

/**
 * What the field would hold if the value were moved there, or undefined if that would lose anything.
 * @param {Character} character @param {Field} field @param {Value} value
 */
function moved(character, field, value) {
  const held = character.isTyped(field) ? character.get(field) : "";
  if (field.type === "text") return held ? `${held}\n${asText(value)}` : asText(value);
  if (!isEmpty(held)) return undefined;
  const count = Array.isArray(value) ? value.length : /^\s*[+-]?\d{1,4}\s*$/.test(String(value)) ? Number(value) : -1e6;
  return [value, count, ...(count >= 0 && count <= 100 ? [upTo(count)] : [])].find((one) => fits(field, one));
}

/**
 * @param {object} sheet
 * @param {Character} sheet.character
 * @param {Field[]} sheet.fields
 * @param {SavedValue[]} sheet.leftovers
 * @param {Map<SavedValue, Field>} sheet.misfits
 * @param {(moves: Move[]) => void} onMove
 */
function drawLeftovers({ character, fields, leftovers, misfits }, onMove) {
  /** @type {Set<Field | undefined>} */
  const suggested = new Set();
  /** @type {(() => Move | undefined)[]} */
  const choices = [];

  /** @param {SavedValue} saved */
  function item(saved) {
    const places = fields.filter((field) => moved(character, field, saved.value) !== undefined);
    const alike = (saved.likely ?? []).map((name) => fields.find(({ likely }) => likely.includes(name)));
    const likely = [misfits.get(saved), ...alike].find(
      (field) => field && places.includes(field) && !character.isTyped(field) && !suggested.has(field),
    );
    suggested.add(likely);
    const options = places.map((field) => new Option(field.caption, "", false, field === likely));
    const list = element(
      "select",
      { ariaLabel: `${say("choose")}: ${saved.label}` },
      new Option(say("choose")),
      ...options,
    );
    const chosen = () => {
      const field = places[list.selectedIndex - 1];
      const value = field && moved(character, field, saved.value);
      return value === undefined ? undefined : { saved, field, value };
    };
    choices.push(chosen);
    const move = button(say("move"), () => {
      const one = chosen();
      if (one) onMove([one]);
      else list.focus();
    });
    const discard = button(say("discard"), () => {
      // It takes a second tap, since nothing can bring the value back.
      if (discard.classList.contains("main")) return onMove([{ saved }]);
      discard.classList.add("main");
      discard.textContent = say("discard-sure");
    });
    return element(
      "li",
      {},
      element("span", { className: "sheet-label" }, saved.label),
      element("p", { className: "leftover", dir: "auto" }, asText(saved.value)),
      element("p", { className: "actions" }, list, move, discard),
    );
  }

  const items = leftovers.map(item);
  const moveAll = () => {
    const moves = choices.flatMap((chosen) => chosen() ?? []);
    // A second value for the same field waits, rather than take the place of the first.
    onMove(moves.filter((move) => moves.find(({ field }) => field === move.field) === move));
  };
  suggested.delete(undefined);
  return [
    element("h2", { className: "sheet-title" }, say("leftovers")),
    element("p", {}, say("leftovers-about")),
    element("ul", {}, ...items),
    ...(suggested.size > 1 ? [element("p", { className: "actions" }, button(say("move-all"), moveAll))] : []),
  ];
}

module.exports = { drawLeftovers };
