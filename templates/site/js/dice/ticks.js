// An entry's page: ticking its dice builds a pool, to roll alone or against another entry's or a typed one.
/** @import { Answer, EntryDice, Roll, RollInput } from "../types.js" */
const dice = require("data/dice");
const entries = require("data/pools");
const { keepSettings, readSettings } = require("../addresses.js");
const { element, find } = require("../core.js");
const { localNumber } = require("../wording.js");
const { answersFor, rollCalled, say } = require("./answers.js");
const { joinedPools } = require("./pools.js");
const { comparison, figureCell, oddsTable, rollLink, steppers } = require("./views.js");

/**
 * @typedef {object} Control What sets one of a roll's inputs.
 * @property {Node[]} nodes
 * @property {(kept: URLSearchParams) => string} read Gives its value, and adds to the settings for the address.
 */

/** @param {Roll} roll */
const diceInputs = (roll) => roll.inputs.filter((input) => input.isDice);
const rolls = dice.rolls.filter((roll) => roll.explorer && diceInputs(roll).length);

/** @param {Element} holder */
const ticked = (holder) => [...holder.querySelectorAll("input")].filter((box) => box.checked);

/** @param {Element} holder */
const tickedKeys = (holder) => String(ticked(holder).map((box) => box.value));

/** The ticked dice and the typed ones, as one pool. @param {Element} holder @param {HTMLInputElement} typed */
const poolOf = (holder, typed) => joinedPools([...ticked(holder).map((box) => box.dataset.dice ?? ""), typed.value]);

/** @param {string} label @param {Node} control */
const field = (label, control) =>
  element("label", { className: "field" }, element("span", { className: "kicker" }, label), control);

/** @param {string} value */
const textBox = (value) =>
  element("input", { type: "text", className: "pool", value, spellcheck: false, autocapitalize: "off" });

/** @param {EntryDice["groups"][number]} group */
function checkboxes({ label, items }) {
  const chips = items.map((item) => {
    const box = element("input", { type: "checkbox", value: item.key });
    box.dataset.dice = item.dice;
    const name = element("span", {}, item.label, " ", element("b", {}, item.dice));
    return element("label", { className: "option" }, box, name);
  });
  return element("fieldset", {}, element("legend", { className: "kicker" }, label), ...chips);
}

/** A roll that can take these dice, and for choice one with an opponent. The last, a total, always can. @param {string} pool */
function rollFor(pool) {
  /** @param {Roll} roll */
  const suits = (roll) => {
    const [first] = diceInputs(roll);
    const values = Object.fromEntries(roll.inputs.map((input) => [input.name, input.default]));
    const [answer] = answersFor(roll, { ...values, [first.name]: pool });
    return first.default.includes("[") === pool.includes("[") && !answer.error;
  };
  return [...rolls.filter((roll) => diceInputs(roll)[1]), ...rolls].find(suits) ?? rolls[rolls.length - 1];
}

/** @param {Roll} roll @param {Answer} answer */
function answerTable(roll, { outcomes, scores = [] }) {
  if (outcomes) {
    const rows = roll.outcomes.map(({ name, fill }, at) => ({
      label: name,
      cells: [figureCell(outcomes[at], true, fill)],
    }));
    return oddsTable("by-outcome", [say("result"), say("chance")], rows);
  }
  const rows = scores.map(({ label, exactly, atLeast }) => ({
    label,
    cells: [figureCell(exactly, true), figureCell(atLeast)],
  }));
  return oddsTable("by-score", [say("score"), say("exactly"), say("at-least")], rows);
}

/** @param {HTMLElement} section @param {Roll} roll @param {Record<string, string>} values @param {Answer} answer */
function show(section, roll, values, answer) {
  const { mean, cutOff, error = "", good } = answer;
  const pools = diceInputs(roll).map(({ name }) => values[name] || "0");
  const rolled = pools.length > 1 ? say("odds-versus", { pool: pools[0], other: pools[1] }) : pools[0];
  const headline = find(section, ".headline");
  headline.replaceChildren(element("span", { className: "rolled" }, rolled), " ");
  const figure = good ?? mean;
  if (figure) {
    const label = say(good ? "odds-good" : "mean");
    headline.append(element("span", {}, label, " ", element("b", {}, localNumber(figure.text))));
  }
  find(section, ".problem").textContent = error;
  if (error) return find(section, ".answer").replaceChildren();
  const own = element("div", {}, element("h2", {}, roll.name), answerTable(roll, answer));
  if (cutOff) own.append(element("p", { className: "note" }, say("cut-off", { chance: cutOff })));
  if (roll.page) own.append(element("p", {}, rollLink(roll, values, say("odds-open", { name: roll.name }))));
  const compared = element("div", { className: "comparison" }, ...comparison(roll, values, answer));
  find(section, ".answer").replaceChildren(own, compared);
}

/** @param {HTMLElement} section */
function start(section) {
  const settings = readSettings();
  const usual = rollFor(find(section, ".own [data-dice]").dataset.dice ?? "");
  // What the address asks for that is not on this page. No figures are shown until the reader changes something.
  let unknown = "";

  /** @param {Node[]} options @param {string} wanted */
  function select(options, wanted) {
    const made = element("select", {}, ...options);
    made.value = wanted;
    if (made.selectedIndex < 0) [unknown, made.selectedIndex] = [wanted, 0];
    return made;
  }

  /** Ticks the boxes with these keys, or else the first. @param {Element} holder @param {string | null} keys */
  function tick(holder, keys) {
    const wanted = keys?.split(",").filter(Boolean);
    const boxes = [...holder.querySelectorAll("input")];
    for (const box of boxes) box.checked = wanted ? wanted.includes(box.value) : box === boxes[0];
    unknown ||= wanted?.find((key) => !boxes.some((box) => box.value === key)) ?? "";
  }

  /** @returns {Control} */
  function ownDice() {
    const ticks = find(section, ".own .ticks");
    /** @type {HTMLInputElement} */
    const box = find(section, ".own .pool");
    tick(ticks, settings.get("tick"));
    box.value = settings.get("dice") ?? "";
    return {
      nodes: [],
      read(kept) {
        kept.set("tick", tickedKeys(ticks));
        if (box.value) kept.set("dice", box.value);
        return poolOf(ticks, box);
      },
    };
  }

  /** @param {RollInput} input @returns {Control} */
  function opponent(input) {
    const own = entries.filter((entry) => entry.id === section.dataset.entry);
    const groups = [...new Set([...own, ...entries].map((entry) => entry.kind))].map((label) => {
      const options = entries.filter(({ kind }) => kind === label).map(({ id, name }) => new Option(name, id));
      return element("optgroup", { label }, ...options);
    });
    const choice = select([new Option(say("odds-typed"), ""), ...groups], settings.get("against") ?? "");
    const ticks = element("div", { className: "ticks" });
    /** @param {string | null} keys */
    const listTicks = (keys) => {
      ticks.replaceChildren(...(entries.find(({ id }) => id === choice.value)?.groups ?? []).map(checkboxes));
      tick(ticks, keys);
    };
    listTicks(settings.get("their-tick"));
    const usualText = () => (choice.value ? "" : input.default);
    const box = textBox(settings.get("their-dice") ?? usualText());
    const typed = field("", box);
    const buttons = element("div", { className: "steppers" });
    const showCounts = steppers(box, input, buttons, onChange);
    choice.oninput = () => {
      listTicks(null);
      box.value = usualText();
    };
    return {
      nodes: [field(say("odds-against"), choice), ticks, typed, buttons],
      read(kept) {
        showCounts();
        find(typed, ".kicker").textContent = choice.value ? say("odds-their-other") : input.label;
        buttons.hidden = Boolean(choice.value);
        if (choice.value) {
          kept.set("against", choice.value);
          kept.set("their-tick", tickedKeys(ticks));
        }
        if (box.value !== usualText()) kept.set("their-dice", box.value);
        return poolOf(ticks, box);
      },
    };
  }

  /** @param {RollInput} input @returns {Control} */
  function otherInput(input) {
    const wanted = settings.get(`set-${input.name}`) ?? input.default;
    const options = input.shown.map((label, at) => new Option(label, input.choices[at]));
    const control = input.isDice ? textBox(wanted) : select(options, wanted);
    return {
      nodes: [field(input.label, control)],
      read(kept) {
        if (control.value !== input.default) kept.set(`set-${input.name}`, control.value);
        return control.value;
      },
    };
  }

  const own = ownDice();
  const rollOptions = rolls.map((roll) => new Option(roll.name, roll.id));
  const whichRoll = select(rollOptions, settings.get("roll") ?? usual.id);
  find(section, ".which").replaceChildren(...(rolls.length > 1 ? [field(say("odds-roll"), whichRoll)] : []));

  /**
   * Rolls that share an input share its control, so that choosing another roll keeps the opponent.
   * @type {Map<string, Control>}
   */
  const shared = new Map();

  /** @param {Roll} roll */
  function controlsOf(roll) {
    const [first, second] = diceInputs(roll);
    return roll.inputs.map((input) => {
      if (input === first) return own;
      const key = input === second ? "opponent" : JSON.stringify(input);
      const control = shared.get(key) ?? (input === second ? opponent(input) : otherInput(input));
      shared.set(key, control);
      return control;
    });
  }

  /** @type {Roll | undefined} */
  let current;

  /** Shows the answer, and gives the settings that lead to it. */
  function update() {
    const roll = rollCalled(whichRoll.value);
    const controls = controlsOf(roll);
    if (roll !== current) find(section, ".others").replaceChildren(...controls.flatMap((control) => control.nodes));
    current = roll;
    const kept = new URLSearchParams(roll === usual ? {} : { roll: roll.id });
    const values = Object.fromEntries(roll.inputs.map((input, at) => [input.name, controls[at].read(kept)]));
    const answer = unknown ? { error: say("odds-not-listed", { value: unknown }) } : answersFor(roll, values)[0];
    show(section, roll, values, answer);
    return kept;
  }

  function onChange() {
    unknown = "";
    keepSettings(update());
  }

  const form = find(section, "form");
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = onChange;
  find(section, ".own").removeAttribute("disabled");
  update();
}

module.exports = { start };
