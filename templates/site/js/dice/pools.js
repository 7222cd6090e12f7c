// Pools as players type them, such as 4d6+3d8+1d20, 2d6+1, 4d6kh3 or 3d[battle].
/** @import { FaceData, Term } from "../types.js" */
const { customDice, parsedPools } = require("data/dice");
const { asId } = require("./faces.js");

/**
 * @typedef {object} Piece What stands between two signs.
 * @property {string} written
 * @property {string} sign
 * @property {Term} term
 * @property {string} die Such as `d6`, if these are plain dice that are added. Otherwise it is empty.
 * @property {number} count
 */

const MOST_PARTS = 50;
const PIECE = /([+-]?)\s*(?:(\d{0,4})\s*d(\d{1,5}|f|%|\[[^[\]]*\])(!{0,2})(?:([kd][hl])(\d{0,4}))?|(\d{1,9}))\s*/y;
/** @type {Record<string, { text: string, sides: number } | undefined>} */
const SPECIAL = { f: { text: "f", sides: 3 }, "%": { text: "", sides: 100 }, 66: { text: "66", sides: 36 } };

/** @param {string} kind @param {Term[]} args @returns {Term} */
const applied = (kind, ...args) => ({ kind, text: "", args });

/** Between dice, a comma or a space does for a plus, except in round brackets. @param {string} text */
const tidy = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/(d(?:\d+|f|%|\[[^\]]*\]))[\s,]+(?=\d*d)(?![^(]*\))/g, "$1+")
    .trim();

/** @param {string} inside A list of faces. @returns {FaceData[] | undefined} */
function listedFaces(inside) {
  if (!inside.includes(",")) return undefined;
  const marks = inside.split(",").map((mark) => mark.trim());
  if (!marks.every((mark) => /^([+-]?\d{1,6}|\p{L}[\p{L}\d_-]*)$/u.test(mark))) return undefined;
  return marks.map((mark) =>
    /^[+-]?\d/.test(mark) ? { number: Number(mark), symbols: [] } : { number: null, symbols: [asId(mark)] },
  );
}

/** @param {number} count @param {string} written What follows the `d`. @returns {Term | undefined} */
function diceTerm(count, written) {
  if (written.startsWith("[")) {
    const inside = written.slice(1, -1);
    const named = customDice.find((die) => asId(die.id) === asId(inside));
    const faces = named?.faces ?? listedFaces(inside);
    return faces && { kind: "custom", text: named?.id ?? "", args: [count], faces };
  }
  const { text, sides } = SPECIAL[written] ?? { text: "", sides: Number(written) };
  return { kind: "dice", text, args: [count, sides] };
}

/** Null if the text is not in the notation that this script reads. @param {string} text @returns {Piece[] | null} */
function plainPieces(text) {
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

/** @param {string} text */
const squeezed = (text) => tidy(text).replace(/\s/g, "");

/** The game's own pools that only the build could parse, by their text. */
const PARSED = new Map(
  Object.entries(parsedPools).flatMap(([text, term]) => (plainPieces(tidy(text)) ? [] : [[squeezed(text), term]])),
);

/** Splits a pool at each plus, keeping together the parts of one that is in PARSED. @param {string} typed */
function parts(typed) {
  const waiting = tidy(typed).split(/\+(?![^[]*\])/);
  const found = [];
  while (waiting.length) {
    const next = waiting.slice(0, MOST_PARTS);
    const last = next.findLastIndex((_, at) => PARSED.has(squeezed(next.slice(0, at + 1).join("+"))));
    found.push(waiting.splice(0, Math.max(last, 0) + 1).join("+"));
  }
  return found.map((part) => part.trim());
}

/** Null if it cannot be read. @param {string} part @returns {Piece[] | null} */
function piecesOfPart(part) {
  const term = PARSED.get(squeezed(part));
  if (term !== undefined) return [{ written: part, sign: "+", term, die: "", count: 0 }];
  return plainPieces(part.startsWith("-") ? part : `+${part}`);
}

/** Null if the pool cannot be read. @param {string} typed @returns {Piece[] | null} */
function pieces(typed) {
  const found = plainPieces(tidy(typed)) ?? (typed.length > 500 ? [null] : parts(typed).flatMap(piecesOfPart));
  return found.every((piece) => piece !== null) ? found : null;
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

/** The pieces that can be read, and the text of the rest, which may be half typed. @param {string} typed */
function readAndUnread(typed) {
  const read = parts(typed).map((part) => ({ part, found: piecesOfPart(part) }));
  return {
    readable: read.flatMap(({ found }) => found ?? []),
    unread: read.flatMap(({ part, found }) => (part && !found ? [part] : [])),
  };
}

/** How many of each plain die a pool has. @param {string} typed */
function diceCounts(typed) {
  /** @type {Map<string, number>} */
  const all = new Map();
  for (const { die, count } of readAndUnread(typed).readable) if (die) all.set(die, (all.get(die) ?? 0) + count);
  return all;
}

/** The pool with like dice together, and `by` more of one `die`. What cannot be read stays. @param {string} typed */
function changedPool(typed, die = "", by = 0) {
  const all = diceCounts(typed);
  if (die) all.set(die, Math.max(0, (all.get(die) ?? 0) + by));
  const dice = [...all].filter(([, count]) => count).map(([name, count]) => `${count}${name}`);
  const { readable, unread } = readAndUnread(typed);
  const others = readable.filter((piece) => !piece.die).map((piece) => piece.written);
  return [...dice, ...others, ...unread].join("+").replaceAll("+-", "-");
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
