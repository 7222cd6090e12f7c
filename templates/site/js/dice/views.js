// What the pages of rolls and entries both show: tables of odds, comparisons, and buttons that build a pool.
/** @import { Answer, Figure, Roll, RollInput } from "../types.js" */
const { customDice } = require("data/dice");
const { hrefOf } = require("../addresses.js");
const { element } = require("../core.js");
const { setFigure } = require("../figure-cell.js");
const { localNumber } = require("../wording.js");
const { answersFor, rollCalled, say } = require("./answers.js");
const { difference } = require("./figures.js");
const { changedPool, diceCounts } = require("./pools.js");

/** @param {Figure} figure @param {boolean} hasBar @param {string} fill The bar's colour. */
function figureCell(figure, hasBar = false, fill = "") {
  const cell = element("td", { className: hasBar ? "measure" : "amount" }, element("b"), " ", element("small"));
  if (hasBar) {
    const bar = element("span");
    bar.style.background = fill;
    cell.prepend(element("span", { className: "meter" }, bar));
  }
  setFigure(cell, figure);
  return cell;
}

/**
 * @param {string} className
 * @param {string[]} headings
 * @param {{ label: Node | string, cells: Node[] }[]} rows
 */
function oddsTable(className, headings, rows) {
  const head = headings.map((text, at) => element("th", { scope: "col", className: at > 1 ? "amount" : "" }, text));
  const body = rows.map(({ label, cells }) => element("tr", {}, element("th", { scope: "row" }, label), ...cells));
  return element(
    "table",
    { className: `odds panel ${className}` },
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...body),
  );
}

/** @param {Roll} roll @param {Record<string, string>} values @param {string} text */
const rollLink = (roll, values, text) =>
  element("a", { href: `${hrefOf(roll.page)}?${new URLSearchParams(values)}` }, text);

/** Sorts the best first, and those with no odds last. @param {Answer} one @param {Answer} other */
function byMerit({ merit: one }, { merit: other }) {
  if (!one || !other) return Number(!one) - Number(!other);
  return Math.sign(Number(other.above * one.below - one.above * other.below));
}

/**
 * This roll beside the others that take the same inputs.
 * @param {Roll} roll
 * @param {Record<string, string>} values
 * @param {Answer} known The roll's own answer.
 */
function comparison(roll, values, known) {
  if (!roll.rivals.length) return [];
  const own = known.merit ? known : answersFor(roll, values)[0];
  const rivals = roll.rivals.map(rollCalled).map((one) => ({ one, answer: answersFor(one, values)[0] }));
  const ranked = [{ one: roll, answer: own }, ...rivals].sort((a, b) => byMerit(a.answer, b.answer));
  if (!ranked[0].answer.merit) return [];
  const isChance = roll.good.length > 0;
  const rows = ranked.map(({ one, answer: { merit, good, mean, error = "" } }) => {
    const label = one === roll ? one.name : rollLink(one, values, one.name);
    const figure = isChance ? good : mean;
    if (!merit || !figure) return { label, cells: [element("td", { colSpan: 2 }, error)] };
    const gain = own.merit && one !== roll ? difference(merit, own.merit, isChance) : "";
    const gainCell = element("td", { className: "amount" }, localNumber(gain));
    return { label, cells: [figureCell({ ...figure, exact: "" }, isChance), gainCell] };
  });
  const table = oddsTable("by-roll", [say("odds-roll"), say(isChance ? "odds-good" : "mean"), say("odds-gain")], rows);
  table.tBodies[0].rows[ranked.findIndex(({ one }) => one === roll)].className = "chosen";
  return [element("h2", {}, say("odds-compare")), element("p", { className: "note" }, say("odds-best-first")), table];
}

/** A die with no number of sides sorts last. @param {string} die */
const sidesOf = (die) => Number.parseInt(die.slice(1), 10) || 1e6;

/**
 * Puts buttons in `holder` that add and remove dice in a text box. Gives a function that updates their counts.
 * @param {HTMLInputElement} box
 * @param {RollInput} input
 * @param {Element} holder
 * @param {() => void} onChange
 */
function steppers(box, input, holder, onChange) {
  const usual = input.choices.flatMap((choice) => [...diceCounts(choice).keys()]);
  const own = customDice.map((die) => `d[${die.id}]`);
  const common = input.choices.length > 1 ? [] : ["d4", "d6", "d8", "d10", "d12", "d20"];
  const isCustom = usual.some((die) => own.includes(die));
  const dice = [...new Set([...usual, ...(isCustom ? own : common)])].sort((a, b) => sidesOf(a) - sidesOf(b));

  /** @param {string} die */
  function stepper(die) {
    const name = customDice[own.indexOf(die)]?.name;
    /** @param {number} by @param {string} sign @param {string} key */
    const button = (by, sign, key) => {
      const onclick = () => {
        box.value = changedPool(box.value, die, by);
        onChange();
      };
      const ariaLabel = say(key, { die: name ?? die, pool: input.label });
      return element("button", { type: "button", className: "step", ariaLabel, onclick }, sign);
    };
    const label = element("span");
    const node = element("span", {}, button(-1, "−", "odds-fewer-dice"), label, button(1, "+", "odds-more-dice"));
    return { die, name, label, node };
  }

  const shown = dice.slice(0, 12).map(stepper);
  holder.replaceChildren(...shown.map(({ node }) => node));
  return () => {
    const counts = diceCounts(box.value);
    for (const { die, name, label, node } of shown) {
      const count = counts.get(die) ?? 0;
      label.textContent = name ? `${count} × ${name}` : `${count || ""}${die}`;
      node.className = `stepper${count ? " held" : ""}${name ? " named" : ""}`;
    }
  };
}

module.exports = { comparison, figureCell, oddsTable, rollLink, steppers };
