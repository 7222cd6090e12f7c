// Rolls on a random table, and then on each table that its result links to.
/** @import { ResultCell, TableLookup } from "../types.js" */
/** @import { Shown } from "./model.js" */
const { tables } = require("data/throws");
const { hrefOf } = require("../addresses.js");
const { element } = require("../core.js");
const { portable } = require("../portable.js");
const { isWithin } = require("./operations.js");
const { Throw } = require("./throw.js");
const { diceRows, orProblem, say, written } = require("./tray.js");

// Tables can link to one another in a circle.
const MOST_FURTHER_ROLLS = 20;

/**
 * Throws a table's dice once, and finds the result.
 * @param {TableLookup} lookup
 * @param {number} modifier
 * @param {number} [column] The one column to read.
 */
function rollOnce(lookup, modifier, column) {
  const thrown = new Throw();
  const score = thrown.number(lookup.dice) + modifier;
  const results = lookup.results.filter(({ ranges }) => ranges.some((range) => isWithin(range, score)));
  const cells = results.flatMap((result) => (column === undefined ? result.cells : [result.cells[column]]));
  const hasHeadings = column !== undefined || lookup.results.some((result) => result.cells.length > 1);
  const texts = cells.map(({ heading, html }) => {
    const label = hasHeadings && heading ? [element("p", { className: "kicker" }, heading)] : [];
    return element("div", {}, ...label, portable("div", "", html));
  });
  if (!results.length) texts.push(element("div", {}, say("throw-no-row", { score: written(score) })));
  const isPlain =
    !modifier && thrown.diceThrown === 1 && typeof lookup.dice !== "number" && lookup.dice.kind === "dice";
  const added = modifier ? `${modifier > 0 ? "+" : "−"} ${Math.abs(modifier)} ` : "";
  const total = isPlain ? [] : [element("b", { className: "sum" }, `${added}= ${written(score)}`)];
  const dice = element("div", { className: "result-dice" }, ...diceRows(thrown.handfuls), ...total);
  const node = element("div", { className: "result" }, dice, element("div", { className: "result-text" }, ...texts));
  const places = [...(column === undefined ? results : []), ...cells].map(({ at }) => at);
  return { node, cells, places };
}

/** Of lookups that read the same cells with other dice, just the first. @param {TableLookup[]} lookups */
function distinct(lookups) {
  const starts = lookups.map(({ results }) => String(results.flatMap(({ cells }) => cells)[0]?.at));
  return lookups.filter((_, at) => starts.indexOf(starts[at]) === at);
}

/**
 * Rolls on each table that these cells link to, and on those that its result links to in turn.
 * @param {ResultCell[]} cells
 */
function furtherRolls(cells) {
  const nodes = [];
  const waiting = cells.flatMap(({ leadsTo = [] }) => leadsTo);
  for (let link = waiting.shift(); link; link = waiting.shift()) {
    if (nodes.length === MOST_FURTHER_ROLLS)
      return [...nodes, element("p", { className: "note" }, say("throw-stopped"))];
    const rolls = distinct(tables[link.key] ?? []).map((lookup) => rollOnce(lookup, 0));
    const name = element("p", { className: "further-name" }, element("a", { href: hrefOf(link.path) }, link.name));
    nodes.push(element("div", { className: "further" }, name, ...rolls.map(({ node }) => node)));
    waiting.unshift(...rolls.flatMap((roll) => roll.cells).flatMap(({ leadsTo = [] }) => leadsTo));
  }
  return nodes;
}

/**
 * Gives null if the page is from another build than this script.
 * @param {string} key
 * @param {{ lookup: number, modifier: number, byColumn: boolean }} how
 * @returns {Shown | null}
 */
function throwTable(key, { lookup: position, modifier, byColumn }) {
  const lookup = tables[key]?.[position];
  if (!lookup) return null;
  return orProblem(() => {
    const columns = byColumn ? [...lookup.results[0].cells.keys()] : [undefined];
    const rolls = columns.map((column) => rollOnce(lookup, modifier, column));
    const nodes = [...rolls.map(({ node }) => node), ...furtherRolls(rolls.flatMap(({ cells }) => cells))];
    const places = rolls.flatMap((roll) => roll.places);
    return { nodes: [element("div", { className: "thrown" }, ...nodes)], places };
  });
}

module.exports = { furtherRolls, throwTable };
