// The faces that dice show.
/** @import { End, Face } from "./model.js" */
/** @import { FaceData } from "../types.js" */
const { LARGEST, needs } = require("./limits.js");

/** The number on each side of dF and d66. @type {Record<string, ((side: number) => number) | undefined>} */
const SPECIAL_SIDES = { f: (side) => side - 1, 66: (side) => 11 + 10 * Math.floor(side / 6) + (side % 6) };

class DieFace {
  /** @param {number | null} number @param {string[]} symbols */
  constructor(number, symbols = []) {
    this.number = number;
    this.symbols = symbols;
    this.text = symbols.length ? JSON.stringify([number, symbols]) : `${number}`;
  }

  // distribute.js tells replies apart by joining them into a string.
  toString() {
    return this.text;
  }
}

/** A name as `symbol_name` in dice/pieces.py spells it. @param {string} name */
const asId = (name) =>
  name
    .trim()
    .replace(/[\s_-]+/g, "-")
    .toLowerCase();

/** @param {string} text "f" for dF, and "66" for d66. @param {number} sides @returns {FaceData[]} */
function numberedFaces(text, sides) {
  needs(sides >= 1 && sides <= 10_000);
  return Array.from({ length: sides }, (_, side) => ({ number: SPECIAL_SIDES[text]?.(side) ?? side + 1, symbols: [] }));
}

/** @param {FaceData[]} faces */
const numbersOn = (faces) => faces.map((face) => face.number).filter((number) => number !== null);

/** @param {Face[]} faces */
const totalOf = (faces) => numbersOn(faces).reduce((total, number) => total + number, 0);

/** Two faces match if they have the same number, or no number and the same symbols. @param {Face} face */
const matchKey = (face) => face.number ?? `:${face.symbols}`;

/** @template {Face} T @param {T[]} faces */
const matchingSets = (faces) =>
  [...new Set(faces.map(matchKey))].map((key) => faces.filter((face) => matchKey(face) === key));

/** Sorts from the highest number down, and then the faces without one. @param {Face} a @param {Face} b */
const highestFirst = (a, b) => (b.number ?? -LARGEST) - (a.number ?? -LARGEST) || (a.text < b.text ? -1 : 1);

/** @param {Face[]} faces In order. @param {End} end */
const atEnd = (faces, { fromTop, most }) =>
  fromTop ? faces.slice(0, most) : faces.slice(Math.max(0, faces.length - most));

module.exports = { DieFace, asId, atEnd, highestFirst, matchKey, matchingSets, numberedFaces, numbersOn, totalOf };
