// What each operator and function of the dice language does, by its kind in dice/syntax.py.
/** @import { Face, Question } from "./model.js" */
const { DieFace, matchingSets, numbersOn, totalOf } = require("./faces.js");
const { needs } = require("./limits.js");

/** @typedef {{ one: (faces: Face[]) => number, join?: undefined }} WholePoolQuestion */

/** @type {Record<string, (...operands: number[]) => number | boolean>} */
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.floor(a / b),
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  and: (a, b) => Boolean(a && b),
  or: (a, b) => Boolean(a || b),
  not: (a) => !a,
  negate: (a) => -a,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
};

/** @param {(faces: Face[]) => number} one @returns {Question<number>} */
const added = (one) => ({ zero: 0, one, join: (a, b) => a + b });

/** @param {(...numbers: number[]) => number} join @param {number} zero @returns {Question<number>} */
const extreme = (join, zero) => ({ zero, join, one: (faces) => join(...numbersOn(faces)) });

/** @param {Face[]} faces */
const largestSet = (faces) => Math.max(0, ...matchingSets(faces).map((set) => set.length));

/**
 * Questions about a pool, given the term's text and its second argument. Those with no `join` need the whole pool.
 * @type {Record<string, (text: string, setting: number) => Question<number> | WholePoolQuestion>}
 */
const QUESTIONS = {
  total: () => added(totalOf),
  size: () => added((faces) => faces.length),
  cs: (test, target) => added((faces) => numbersOn(faces).filter((one) => OPERATIONS[test](one, target)).length),
  symbol: (symbol) => added((faces) => faces.flatMap((face) => face.symbols).filter((one) => one === symbol).length),
  highest: () => extreme(Math.max, -Infinity),
  lowest: () => extreme(Math.min, Infinity),
  nth: (_, place) => ({
    one(faces) {
      needs(place > 0);
      return numbersOn(faces)[place - 1] ?? 0;
    },
  }),
  matches: () => ({ one: largestSet }),
  sets: (_, size) => ({
    one(faces) {
      needs(size > 0);
      return matchingSets(faces).filter((set) => set.length >= size).length;
    },
  }),
  // Along a run, a number falls as its place rises, so their sums match.
  run: () => ({ one: (faces) => largestSet([...new Set(numbersOn(faces))].map((one, at) => new DieFace(one + at))) }),
};

/** @param {import("../types.js").ScoreRange} range @param {number} score */
const isWithin = ({ low, high }, score) => (low ?? score) <= score && score <= (high ?? score);

module.exports = { OPERATIONS, QUESTIONS, isWithin };
