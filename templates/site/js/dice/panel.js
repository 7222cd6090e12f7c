// Rolls a pool that the page has built: alone, or against another entry's dice or a typed pool.
/** @import { Answer, EntryDice, Roll, RollInput } from "../types.js" */
const dice = require("data/dice");
const entries = require("data/pools");
const { readSettings, updateSettings } = require("../addresses.js");
const { element, find } = require("../core.js");
const { revealOnArrival } = require("../memory.js");
const { rollButton } = require("../throwing.js");
const { localNumber } = require("../wording.js");
const { answersFor, rollCalled, say } = require("./answers.js");
const { comparison } = require("./comparison.js");
const { boxesIn, chosenTicks, followTicks, setTicks } = require("./goes-with.js");
const { joinedPools } = require("./pools.js");
const { figureCell, oddsTable, rollLink, steppers } = require("./views.js");

/**
 * @typedef {object} Control What sets one of a roll's inputs.
 * @property {Node[]} nodes
 * @property {(kept: Record<string, string>) => string} read Gives its value, and adds to the settings for the address.
 * @property {() => boolean} [needsTicks] Whether it has no value until something is ticked.
 */

const OWN_SETTING = /^(roll|against|their-tick|their-dice|set-.*)$/;

/** @param {Roll} roll */
const diceInputs = (roll) => roll.inputs.filter((input) => input.isDice);

/** @param {Roll} roll */
const isOpposed = (roll) => diceInputs(roll).length > 1;

/** The rolls that a kind's dice can go into. @param {string} kind */
function rollsFor(kind) {
  const named = dice.rollsByKind[kind];
  if (!named) return dice.rolls.filter((roll) => roll.explorer && diceInputs(roll).length);
  // If they are all the GM's, there is still the total.
  return (named.length ? named : [""]).map(rollCalled);
}

/** The first roll that can take these dice, preferring one with an opponent. @param {Roll[]} rolls @param {string} pool */
function suitedRoll(rolls, pool) {
  /** @param {Roll} roll */
  const suits = (roll) => {
    const [first] = diceInputs(roll);
    const values = Object.fromEntries(roll.inputs.map((input) => [input.name, input.default]));
    const [answer] = answersFor(roll, { ...values, [first.name]: pool });
    return first.default.includes("[") === pool.includes("[") && !answer.error;
  };
  // The others in a comparison cost something, or change the usual roll.
  const usual = rolls.filter(
    ({ id }) => !dice.comparisons.some(({ rows }) => rows.slice(1).some((row) => row.roll === id)),
  );
  return [...usual.filter(isOpposed), ...usual, ...rolls].find(suits) ?? rolls[rolls.length - 1];
}

/** The ticked dice and the typed ones. @param {Element} holder @param {HTMLInputElement} typed */
const poolsIn = (holder, typed) => [
  ...boxesIn(holder).flatMap((box) => (box.checked ? [box.dataset.dice ?? ""] : [])),
  typed.value,
];

/**
 * Ticks the boxes that an address lists. With no list, only a lone box is ticked. Gives a key that has no box, if any.
 * @param {Element} holder
 * @param {string | null} keys
 */
function tickFromAddress(holder, keys) {
  const values = boxesIn(holder).map((box) => box.value);
  const wanted = keys?.split(",").filter(Boolean) ?? (values.length === 1 ? values : []);
  setTicks(holder, wanted);
  return wanted.find((key) => !values.includes(key)) ?? "";
}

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
    Object.assign(box.dataset, { dice: item.dice, brings: item.brings.join(" ") });
    const name = element("span", {}, item.label, " ", element("b", {}, item.dice));
    return element("label", { className: "option" }, box, name);
  });
  return element("fieldset", {}, element("legend", { className: "kicker" }, label), ...chips);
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

class Panel {
  settings = readSettings();
  /** What the address asks for that is not on this page. No figures are shown until the reader changes something. */
  unknown = "";
  pool = "";
  /** Set in place of `pool` by `showRoll`. @type {{ roll: Roll, values: Record<string, string>, title: string } | null} */
  fixed = null;
  /** Rolls that share an input share its control, so choosing another roll keeps the opponent. @type {Map<string, Control>} */
  controls = new Map();

  /** @param {HTMLElement} holder @param {() => void} [onThrow] */
  constructor(holder, onThrow) {
    this.holder = holder;
    this.kind = holder.dataset.kind ?? "";
    const rolls = rollsFor(this.kind);
    const typical =
      entries.find(({ id }) => id === holder.dataset.entry) ?? entries.find(({ kindId }) => kindId === this.kind);
    this.usual = dice.rollsByKind[this.kind] ? rolls[0] : suitedRoll(rolls, typical?.groups[0].items[0].dice ?? "1d6");
    const options = rolls.map((roll) => new Option(roll.name, roll.id));
    this.whichRoll = this.select(options, this.settings.get("roll") ?? this.usual.id);
    find(holder, ".which").replaceChildren(...(rolls.length > 1 ? [field(say("odds-roll"), this.whichRoll)] : []));
    this.setThrow = rollButton(holder, onThrow);
    const form = find(holder, "form");
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = () => this.onChange();
  }

  /** Shows the odds of these pools, rolled together. @param {string[]} pools */
  show(pools) {
    [this.pool, this.fixed] = [joinedPools(pools), null];
    this.update();
  }

  /** Shows one roll, with some of its inputs given. @param {string} id @param {Record<string, string>} values */
  showRoll(id, values, title = "") {
    this.fixed = { roll: rollCalled(id), values, title };
    this.update();
  }

  /** Scrolls to the figures if the address has any of the panel's settings, or any of these. @param {string[]} others */
  revealIfShared(others) {
    const isShared = [...this.settings.keys()].some((key) => OWN_SETTING.test(key) || others.includes(key));
    const figures = this.holder.querySelector(".answer table") ?? find(this.holder, ":scope > .problem");
    revealOnArrival(isShared ? figures : null);
  }

  onChange() {
    this.unknown = "";
    const before = [...readSettings().keys()].filter((key) => OWN_SETTING.test(key));
    updateSettings({ ...Object.fromEntries(before.map((key) => [key, null])), ...this.update() });
  }

  /** @param {Node[]} options @param {string} wanted */
  select(options, wanted) {
    const made = element("select", {}, ...options);
    made.value = wanted;
    if (made.selectedIndex < 0) [this.unknown, made.selectedIndex] = [wanted, 0];
    return made;
  }

  /** @param {RollInput} input @returns {Control} */
  opponent(input) {
    const able = entries.filter(({ kindId }) => rollsFor(kindId).some(isOpposed));
    const ownKindFirst = [...able.filter(({ kindId }) => kindId === this.kind), ...able];
    const groups = [...new Set(ownKindFirst.map((entry) => entry.kind))].map((label) => {
      const options = able.filter(({ kind }) => kind === label).map(({ id, name }) => new Option(name, id));
      return element("optgroup", { label }, ...options);
    });
    const choice = this.select([new Option(say("odds-typed"), ""), ...groups], this.settings.get("against") ?? "");
    const ticks = element("div", { className: "ticks" });
    /** @param {string | null} keys */
    const listTicks = (keys) => {
      ticks.replaceChildren(...(able.find(({ id }) => id === choice.value)?.groups ?? []).map(checkboxes));
      const unknown = tickFromAddress(ticks, keys);
      this.unknown ||= unknown;
    };
    listTicks(this.settings.get("their-tick"));
    followTicks(ticks);
    const usualText = () => (choice.value ? "" : input.default);
    const box = textBox(this.settings.get("their-dice") ?? usualText());
    const typed = field("", box);
    const buttons = element("div", { className: "steppers" });
    const showCounts = steppers(box, input, buttons, () => this.onChange());
    choice.oninput = () => {
      listTicks(null);
      box.value = usualText();
    };
    return {
      nodes: [field(say("odds-against"), choice), ticks, typed, buttons],
      needsTicks: () => Boolean(choice.value) && !joinedPools(poolsIn(ticks, box)),
      read(kept) {
        showCounts();
        find(typed, ".kicker").textContent = choice.value ? say("odds-their-other") : input.label;
        buttons.hidden = Boolean(choice.value);
        if (choice.value) Object.assign(kept, { against: choice.value, "their-tick": String(chosenTicks(ticks)) });
        if (box.value !== usualText()) kept["their-dice"] = box.value;
        return joinedPools(poolsIn(ticks, box));
      },
    };
  }

  /** @param {RollInput} input @returns {Control} */
  otherInput(input) {
    const wanted = this.settings.get(`set-${input.name}`) ?? input.default;
    const options = input.shown.map((label, at) => new Option(label, input.choices[at]));
    const control = input.isDice ? textBox(wanted) : this.select(options, wanted);
    return {
      nodes: [field(input.label, control)],
      read(kept) {
        if (control.value !== input.default) kept[`set-${input.name}`] = control.value;
        return control.value;
      },
    };
  }

  /** @param {Roll} roll @param {RollInput} input @returns {Control} */
  controlOf(roll, input) {
    const [first, second] = diceInputs(roll);
    const given = this.fixed ? this.fixed.values[input.name] : input === first ? this.pool : undefined;
    if (given !== undefined) return { nodes: [], read: () => given };
    const key = input === second ? "opponent" : JSON.stringify(input);
    const control = this.controls.get(key) ?? (input === second ? this.opponent(input) : this.otherInput(input));
    this.controls.set(key, control);
    return control;
  }

  /** Shows the answer, and gives the settings that lead to it. */
  update() {
    const roll = this.fixed?.roll ?? rollCalled(this.whichRoll.value);
    const controls = roll.inputs.map((input) => this.controlOf(roll, input));
    const [others, nodes] = [find(this.holder, ".others"), controls.flatMap((control) => control.nodes)];
    // Putting a control back in the page would take the focus from it.
    const areShown = nodes.length === others.childNodes.length && nodes.every((node) => others.contains(node));
    if (!areShown) others.replaceChildren(...nodes);
    find(this.holder, ".which").hidden = Boolean(this.fixed);
    /** @type {Record<string, string>} */
    const kept = this.whichRoll.value === this.usual.id ? {} : { roll: this.whichRoll.value };
    const values = Object.fromEntries(roll.inputs.map((input, at) => [input.name, controls[at].read(kept)]));
    let prompt = "";
    if (!this.fixed && !this.pool) prompt = say("odds-tick");
    else if (controls.some((control) => control.needsTicks?.())) prompt = say("odds-tick-theirs");
    if (this.unknown) this.showAnswer(roll, values, { error: say("odds-not-listed", { value: this.unknown }) }, prompt);
    else this.showAnswer(roll, values, prompt ? {} : answersFor(roll, values)[0], prompt);
    this.setThrow(roll.id, this.unknown || prompt ? null : values);
    return kept;
  }

  /** @param {Roll} roll @param {Record<string, string>} values @param {Answer} answer @param {string} prompt */
  showAnswer(roll, values, answer, prompt) {
    const { mean, cutOff, error = "", good } = answer;
    const pools = diceInputs(roll).map(({ name }) => values[name] || "0");
    const rolled = pools.length > 1 ? say("odds-versus", { pool: pools[0], other: pools[1] }) : pools[0];
    const headline = find(this.holder, ".headline");
    const what = prompt || this.fixed?.title || rolled || roll.name;
    headline.replaceChildren(element("span", { className: "rolled" }, what), " ");
    const figure = good ?? mean;
    if (figure) {
      const label = say(good ? "odds-good" : "mean");
      headline.append(element("span", {}, label, " ", element("b", {}, localNumber(figure.text))));
    }
    find(this.holder, ":scope > .problem").textContent = error;
    if (error || prompt) return find(this.holder, ".answer").replaceChildren();
    const own = element("div", {}, element("h2", {}, roll.name), answerTable(roll, answer));
    if (cutOff) own.append(element("p", { className: "note" }, say("cut-off", { chance: cutOff })));
    if (roll.page && roll.explorer) {
      own.append(element("p", {}, rollLink(roll, values, say("odds-open", { name: roll.name }))));
    }
    const compared = element("div", { className: "comparison" }, ...comparison(roll, values, answer));
    find(this.holder, ".answer").replaceChildren(own, compared);
  }
}

module.exports = { Panel, poolsIn, tickFromAddress };
