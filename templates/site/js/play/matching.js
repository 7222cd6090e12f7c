// Which saved value belongs in which field. A value that has no sure place is left over, and never guessed at.
/** @import { Field, SavedValue, Value } from "./types.js" */

// The first letters of names, from the surest to the weakest. See outputs/site/field_names.py and layout.js.
const SUREST_FIRST = "iflnpab";

/** @param {Value} value */
const isEmpty = (value) => value === null || value === "" || (Array.isArray(value) && !value.length);

/** @param {Field} field @param {Value} value */
function fits({ type, count = 0, numbers = [] }, value) {
  if (type === "text") return typeof value === "string";
  if (type === "number") return value === null || (typeof value === "number" && numbers.includes(value));
  return Array.isArray(value) && value.every((position) => position >= 1 && position <= count);
}

/** Two fields that the author has given different ids are different fields. @param {string[][]} lists */
function haveOtherIds(...lists) {
  const [one, other] = lists.map((names) => names.find((name) => name.startsWith("i:")));
  return one && other && one !== other;
}

/**
 * `misfits` has the field of each value that no longer fits it, such as 7 in a clock that now has 6 segments.
 * Of two values with the same name, the first wins.
 * @param {Field[]} fields @param {SavedValue[]} values
 */
function match(fields, values) {
  const named = new Map(fields.flatMap((field) => field.names.map((name) => [name, field])));
  /** @type {Map<Field, SavedValue>} */
  const placed = new Map();
  /** @type {Map<SavedValue, Field>} */
  const misfits = new Map();
  const waiting = new Set(values);
  for (const letter of SUREST_FIRST) {
    for (const saved of waiting) {
      const field = named.get(saved.names.find((name) => name[0] === letter) ?? "");
      if (!field || misfits.has(saved) || haveOtherIds(field.names, saved.names)) continue;
      if (placed.has(field) || !fits(field, saved.value)) {
        misfits.set(saved, field);
      } else {
        placed.set(field, saved);
        waiting.delete(saved);
      }
    }
  }
  return { placed, misfits, leftovers: [...waiting].filter(({ value }) => !isEmpty(value)) };
}

/** @param {Field} field @param {Value} value @returns {SavedValue} */
const savedValue = ({ caption, names, likely }, value) => ({ label: caption, value, names, likely });

module.exports = { fits, isEmpty, match, savedValue };
