// A roll beside the others that take the same inputs. Gains are measured from the same baseline on every page.
/** @import { Answer, Comparison, Roll } from "../types.js" */
const { comparisons } = require("data/dice");
const { element } = require("../core.js");
const { portable } = require("../portable.js");
const { localNumber } = require("../wording.js");
const { answersFor, rollCalled, say } = require("./answers.js");
const { difference } = require("./figures.js");
const { figureCell, oddsTable, rollLink } = require("./views.js");

/** @typedef {Comparison["rows"][number] & { rolled: Roll, answer: Answer }} Row */

/** Sorts the best first, and those with no odds last. @param {Row} one @param {Row} other */
function byMerit({ answer: { merit: one } }, { answer: { merit: other } }) {
  if (!one || !other) return Number(!one) - Number(!other);
  return Math.sign(Number(other.above * one.below - one.above * other.below));
}

/** The chances of the outcomes that the ranking leaves out, unless they are simply the rest. @param {Row} row */
function otherOutcomes({ rolled, answer: { outcomes = [] } }) {
  if (outcomes.length < 3) return [];
  const shown = outcomes.flatMap(({ text }, at) => {
    const isRanked = rolled.good.length === 1 && rolled.good[0] === at;
    return isRanked ? [] : [element("span", {}, `${rolled.outcomes[at].name} ${localNumber(text)}`), " "];
  });
  return [element("tr", {}, element("td", { colSpan: 3, className: "other-outcomes" }, ...shown))];
}

/** @param {Row} row @param {Row} baseline @param {boolean} isChance */
function figures(row, baseline, isChance) {
  const { merit, good, mean, error = "" } = row.answer;
  const figure = isChance ? good : mean;
  if (!merit || !figure) return [element("td", { colSpan: 2 }, error)];
  const gain = baseline.answer.merit && row !== baseline ? difference(merit, baseline.answer.merit, isChance) : "";
  return [figureCell({ ...figure, exact: "" }, isChance), element("td", { className: "amount" }, localNumber(gain))];
}

/** @param {Roll} roll @param {Record<string, string>} values @param {Answer} known The roll's own answer. */
function comparison(roll, values, known) {
  const compared = comparisons.find(({ rows }) => rows.some((row) => row.roll === roll.id));
  if (!compared) return [];
  const rows = compared.rows.map((row) => {
    const rolled = rollCalled(row.roll);
    return { ...row, rolled, answer: rolled === roll && known.merit ? known : answersFor(rolled, values)[0] };
  });
  if (!rows.some(({ answer }) => answer.merit)) return [];
  const [baseline, ...others] = rows;
  const isChance = roll.good.length > 0;
  const table = oddsTable("by-roll", [say("odds-roll"), say(isChance ? "odds-good" : "mean"), say("odds-gain")], []);
  table.tBodies[0].remove();
  for (const row of [baseline, ...others.sort(byMerit)]) {
    const isShown = row.rolled === roll;
    const name = isShown ? element("span", {}, row.label) : rollLink(row.rolled, values, row.label);
    const heading = element(
      "th",
      { scope: "row" },
      name,
      ...(row.cost ? [" ", portable("small", "cost", row.cost)] : []),
    );
    const first = element("tr", {}, heading, ...figures(row, baseline, isChance));
    const body = element("tbody", {}, first, ...otherOutcomes(row));
    if (isShown) Object.assign(body, { className: "chosen", ariaCurrent: "true" });
    table.append(body);
  }
  const gains = say(isChance ? "odds-gain-in-points" : "odds-gain-in-score", { name: baseline.label });
  const text = compared.text ? portable("div", "compared", compared.text) : element("p", {}, say("odds-best-first"));
  return [
    element("h2", {}, compared.name || say("odds-compare")),
    text,
    element("p", { className: "note" }, gains),
    table,
  ];
}

module.exports = { comparison };
