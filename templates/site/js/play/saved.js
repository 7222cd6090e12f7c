// A saved sheet, as it is kept on the device and in a file.
/** @import { Saved } from "./types.js" */
const play = require("data/play");
const { say } = require("./wording.js");

const TYPE = "rulepress-sheet";
const FORMAT = 1;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {unknown} list @param {(item: any) => boolean} isRight */
const isListOf = (list, isRight) => Array.isArray(list) && list.every(isRight);

/** @param {unknown} value */
const isValue = (value) =>
  value === null || isText(value) || Number.isInteger(value) || isListOf(value, Number.isInteger);

/** @param {any} one */
const isSavedValue = (one) =>
  isText(one?.label) && isValue(one.value) && isListOf(one.names, isText) && isListOf(one.likely ?? [], isText);

/** @param {any} data */
const isWhole = ({ format, game, sheet, entry, name, changed, values }) =>
  format === FORMAT &&
  [game?.id, game?.title, sheet?.id, sheet?.name, entry, name, changed].every(isText) &&
  isListOf(values, isSavedValue);

/**
 * The sheet in the text, or else the end of the key of the words that say why there is none.
 * @param {string} text @returns {Saved | "not-a-sheet" | "damaged" | "newer"}
 */
function parse(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    return text.includes(`"${TYPE}"`) ? "damaged" : "not-a-sheet";
  }
  if (data?.type !== TYPE) return "not-a-sheet";
  if (data.format > FORMAT) return "newer";
  return isWhole(data) ? data : "damaged";
}

/** @param {Saved["sheet"]} sheet @param {string} entry @returns {Saved} */
const emptySheet = ({ id, name }, entry) => ({
  type: TYPE,
  format: FORMAT,
  game: play.game,
  sheet: { id, name },
  entry,
  name: "",
  changed: new Date().toISOString(),
  values: [],
});

/** @param {Saved} saved */
const nameOf = (saved) => saved.name || say("unnamed");

module.exports = { emptySheet, nameOf, parse };
