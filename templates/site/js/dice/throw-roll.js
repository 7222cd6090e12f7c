// Throws one of the game's rolls, and shows its dice and its outcome.
/** @import { Mechanic, Repeat, Roll, Term } from "../types.js" */
/** @import { Shown } from "./model.js" */
const { outcomes: outcomeTexts } = require("data/throws");
const { element } = require("../core.js");
const { portable } = require("../portable.js");
const { inputTerms, rollCalled, say: sayOfOdds } = require("./answers.js");
const { isWithin } = require("./operations.js");
const { Throw } = require("./throw.js");
const { furtherRolls } = require("./throw-table.js");
const { diceRows, orProblem, say, written } = require("./tray.js");

// A score that comes from one of these is only ever yes or no, which the outcome says better.
const YES_OR_NO = /^([<>]=?|[=!]=|and|or|not)$/;

/** `outcome` is a position, or -1 if no row has the score. @param {Mechanic} roll @param {Record<string, Term>} inputs */
function throwOnce(roll, inputs) {
  const thrown = new Throw({ ...roll.lets, ...inputs });
  const score = thrown.number(roll.score);
  thrown.marksCounted = false;
  const caught = roll.first.filter(({ when }) => thrown.number(when));
  const outcome = caught[0]?.outcome ?? roll.bands.findIndex((band) => band && isWithin(band, score));
  return { thrown, score, outcome };
}

/**
 * Rolls until the counter is cleared or the rolls run out. `left` is the counter after each.
 * @param {Mechanic} roll
 * @param {Repeat} repeat
 * @param {Record<string, Term>} inputs
 */
function throwRepeatedly(roll, repeat, inputs) {
  let left = new Throw(inputs).number(repeat.start);
  const made = [];
  while (left > 0 && made.length < Number(inputs.rolls)) {
    const one = throwOnce(roll, inputs);
    left += repeat.steps[one.outcome] ?? 0;
    made.push({ ...one, left });
  }
  return { made, isCleared: left <= 0 };
}

/** @param {Roll} roll @param {string} name An input or a `let`. */
const labelOf = (roll, name) => roll.inputs.find((input) => input.name === name)?.label ?? name.replaceAll("_", " ");

/** @param {string} text @param {string} fill The outcome's colour in the odds. */
function verdict(text, fill = "") {
  const made = element("p", { className: "verdict" }, text);
  made.style.borderColor = fill;
  return made;
}

/** @param {[string, number][]} figures */
function workings(figures) {
  const parts = figures.map(([label, number]) => element("span", {}, `${label} `, element("b", {}, written(number))));
  return parts.length ? [element("p", { className: "workings" }, ...parts.flatMap((part) => [part, " "]))] : [];
}

/** @param {Roll} roll @param {Record<string, Term>} inputs */
function shownOnce(roll, inputs) {
  const { thrown, score, outcome } = throwOnce(roll, inputs);
  const dice = diceRows(thrown.handfuls, (name) => labelOf(roll, name));
  /** @type {[string, number][]} */
  const figures = Object.keys(roll.lets).flatMap((name) => {
    const value = thrown.known.get(name);
    return typeof value === "number" ? [[labelOf(roll, name), value]] : [];
  });
  const scoreLabel = roll.id ? sayOfOdds("score") : roll.name;
  if (!roll.outcomes.length) return [verdict(`${scoreLabel} ${written(score)}`), ...dice, ...workings(figures)];
  if (outcome < 0) return [verdict(say("throw-no-row", { score: written(score) })), ...dice, ...workings(figures)];
  if (typeof roll.score === "number" || !YES_OR_NO.test(roll.score.kind)) figures.push([scoreLabel, score]);
  const { id, name, fill } = roll.outcomes[outcome];
  const cell = outcomeTexts[roll.table]?.[id];
  const text = cell?.html ? [portable("div", "result-text", cell.html)] : [];
  return [verdict(name, fill), ...text, ...dice, ...workings(figures), ...furtherRolls(cell ? [cell] : [])];
}

/** @param {Roll} roll @param {Repeat} repeat @param {Record<string, Term>} inputs */
function shownRepeatedly(roll, repeat, inputs) {
  const { made, isCleared } = throwRepeatedly(roll, repeat, inputs);
  const { name, fill } = roll.outcomes[Number(isCleared)];
  const steps = made.map(({ thrown, outcome, score, left }) => {
    const what = element("b", {}, repeat.names[outcome] ?? written(score));
    const text = element("div", {}, what, " · ", say("throw-left", { number: written(Math.max(left, 0)) }));
    const dice = element("div", { className: "result-dice" }, ...diceRows(thrown.handfuls));
    return element("div", { className: "result" }, dice, text);
  });
  return [verdict(name, fill), ...workings([[say("throw-rolls-made"), made.length]]), ...steps];
}

/** @param {string} id @param {Record<string, string>} values Each input, as it was typed or chosen. @returns {Shown} */
function throwRoll(id, values) {
  const roll = rollCalled(id);
  const { inputs, error } = inputTerms(roll, values);
  if (error) return { nodes: [element("p", { className: "problem" }, error)] };
  return orProblem(() => {
    const nodes = roll.repeat ? shownRepeatedly(roll, roll.repeat, inputs) : shownOnce(roll, inputs);
    return { nodes: [element("div", { className: "thrown" }, ...nodes)] };
  });
}

module.exports = { throwOnce, throwRepeatedly, throwRoll };
