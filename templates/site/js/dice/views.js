// What the pages of rolls and entries both show: tables of odds, and buttons that build a pool.
/** @import { Figure, Roll, RollInput } from "../types.js" */
const { customDice } = require("data/dice");
const { hrefOf } = require("../addresses.js");
const { element } = require("../core.js");
const { setFigure } = require("../figure-cell.js");
const { say } = require("./answers.js");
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

module.exports = { figureCell, oddsTable, rollLink, steppers };
