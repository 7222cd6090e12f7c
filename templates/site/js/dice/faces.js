// The faces that dice show.
/** @import { End, Face } from "./model.js" */
const { LARGEST } = require("./limits.js");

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

/** @param {Face[]} faces */
const numbersOn = (faces) => faces.map((face) => face.number).filter((number) => number !== null);

/** @param {Face[]} faces */
const totalOf = (faces) => numbersOn(faces).reduce((total, number) => total + number, 0);

/** Two faces match if they have the same number, or no number and the same symbols. @param {Face} face */
const matchKey = (face) => face.number ?? `:${face.symbols}`;

/** @param {Face[]} faces */
const matchingSets = (faces) =>
  [...new Set(faces.map(matchKey))].map((key) => faces.filter((face) => matchKey(face) === key));

/** Sorts from the highest number down, and then the faces without one. @param {Face} a @param {Face} b */
const highestFirst = (a, b) => (b.number ?? -LARGEST) - (a.number ?? -LARGEST) || (a.text < b.text ? -1 : 1);

/** @param {Face[]} faces In order. @param {End} end */
const atEnd = (faces, { fromTop, most }) =>
  fromTop ? faces.slice(0, most) : faces.slice(Math.max(0, faces.length - most));

module.exports = { DieFace, atEnd, highestFirst, matchKey, matchingSets, numbersOn, totalOf };
