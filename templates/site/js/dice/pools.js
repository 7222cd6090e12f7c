// Pools as players type them, such as 4d6+3d8+1d20, 2d6+1, 4d6kh3 or 3d[battle].
/** @import { FaceData, Term } from "../types.js" */
const { customDice } = require("data/dice");

/**
 * @typedef {object} Piece What stands between two signs.
 * @property {string} written
 * @property {string} sign
 * @property {Term} term
 * @property {string} die Such as `d6`, if these are plain dice that are added. Otherwise it is empty.
 * @property {number} count
 */

const PIECE = /([+-]?)\s*(?:(\d{0,4})\s*d(\d{1,5}|f|%|\[[^[\]]*\])(!{0,2})(?:([kd][hl])(\d{0,4}))?|(\d{1,9}))\s*/y;
/** @type {Record<string, { text: string, sides: number } | undefined>} */
const SPECIAL = { f: { text: "f", sides: 3 }, "%": { text: "", sides: 100 }, 66: { text: "66", sides: 36 } };

/** @param {string} kind @param {Term[]} args @returns {Term} */
const applied = (kind, ...args) => ({ kind, text: "", args });

/** @param {string} name */
const asId = (name) =>
  name
    .trim()
    .replace(/[\s_-]+/g, "-")
    .toLowerCase();

/** Between dice, a comma or a space does for a plus. @param {string} text */
const tidy = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/(d(?:\d+|f|%|\[[^\]]*\]))[\s,]+(?=\d*d)/g, "$1+")
    .trim();

/** @param {string} inside A die's name, or a list of its faces. @returns {FaceData[] | undefined} */
function customFaces(inside) {
  if (!inside.includes(",")) return customDice.find((die) => asId(die.id) === asId(inside))?.faces;
  const marks = inside.split(",").map((mark) => mark.trim());
  if (!marks.every((mark) => /^([+-]?\d{1,6}|\p{L}[\p{L}\d_-]*)$/u.test(mark))) return undefined;
  return marks.map((mark) =>
    /^[+-]?\d/.test(mark) ? { number: Number(mark), symbols: [] } : { number: null, symbols: [asId(mark)] },
  );
}

/** @param {number} count @param {string} written What follows the `d`. @returns {Term | undefined} */
function diceTerm(count, written) {
  if (written.startsWith("[")) {
    const faces = customFaces(written.slice(1, -1));
    return faces && { kind: "custom", text: "", args: [count], faces };
  }
  const { text, sides } = SPECIAL[written] ?? { text: "", sides: Number(written) };
  return { kind: "dice", text, args: [count, sides] };
}

/** Null if the pool cannot be read. @param {string} typed @returns {Piece[] | null} */
function pieces(typed) {
  const text = tidy(typed);
  const found = [];
  for (PIECE.lastIndex = 0; PIECE.lastIndex < text.length; ) {
    const match = PIECE.exec(text);
    if (!match || text.length > 500) return null;
    const [written, sign, digits, sides, explosion, keep, kept, number] = match;
    const count = Number(digits || 1);
    let term = sides ? diceTerm(count, sides) : Number(number);
    if (term === undefined || (found.length && !sign)) return null;
    if (explosion) term = applied(explosion, term);
    if (keep) term = applied(keep, term, Number(kept || 1));
    const die = sides && sign !== "-" && !keep ? `d${sides}${explosion}` : "";
    found.push({ written: written.replace(/^\+|\s/g, ""), sign, term, die, count });
  }
  return found;
}

/** Null if the pool cannot be read. No dice at all is a pool too. @param {string} typed @returns {Term | null} */
function parsePool(typed) {
  const found = pieces(typed);
  if (!found) return null;
  if (!found.length) return applied("dice", 0, 6);
  const [first, ...rest] = found;
  const start = first.sign === "-" ? applied("negate", first.term) : first.term;
  return rest.reduce((before, piece) => applied(piece.sign, before, piece.term), start);
}

/** How many of each plain die a pool has. @param {string} typed */
function diceCounts(typed) {
  /** @type {Map<string, number>} */
  const all = new Map();
  for (const { die, count } of pieces(typed) ?? []) if (die) all.set(die, (all.get(die) ?? 0) + count);
  return all;
}

/** The pool with like dice together, and `by` more of one `die`. @param {string} typed */
function changedPool(typed, die = "", by = 0) {
  const all = diceCounts(typed);
  if (die) all.set(die, Math.max(0, (all.get(die) ?? 0) + by));
  const dice = [...all].filter(([, count]) => count).map(([name, count]) => `${count}${name}`);
  const others = (pieces(typed) ?? []).filter((piece) => !piece.die).map((piece) => piece.written);
  return [...dice, ...others].join("+").replaceAll("+-", "-");
}

/** @param {string[]} pools */
function joinedPools(pools) {
  const whole = pools
    .map(tidy)
    .filter(Boolean)
    .join("+")
    .replace(/\+\s*([+-])/g, "$1");
  return pieces(whole) ? changedPool(whole) : whole;
}

module.exports = { changedPool, diceCounts, joinedPools, parsePool };
