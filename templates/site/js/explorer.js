// The odds explorer. The answers for a roll's listed inputs were worked out when the site was built. Any others are
// worked out by the modules in dice/, which are loaded only when they are needed.
/** @import { Answer, Figure, ListedAnswers } from "./types.js" */
const { keepSettings, readSettings } = require("./addresses.js");
const { find, findAll } = require("./core.js");
const { setFigure } = require("./figure-cell.js");
const { load } = require("./loading.js");
const { revealOnArrival } = require("./memory.js");
const { rollButton } = require("./throwing.js");
const { fill, localNumber, words } = require("./wording.js");

const UNKNOWN = { text: "?", exact: "", length: 0 };
const openedBefore = new WeakSet();

/** @param {string} text */
const squeezed = (text) =>
  text
    .replace(/ *([+-]) */g, "$1")
    .trim()
    .toLowerCase();

/** @param {string} word */
const shellQuoted = (word) => (/^[\w=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "")}'`);

// The controls for one of a roll's inputs.
class Input {
  // What is on screen, or else what the address asked for. `position` is -1 if that is not listed.
  value = "";
  position = -1;
  /** Brings the buttons that add and remove dice up to date. @type {(() => void) | undefined} */
  showCounts;

  /** @param {HTMLFieldSetElement} fieldset */
  constructor(fieldset) {
    this.fieldset = fieldset;
    this.name = fieldset.dataset.input ?? "";
    this.usual = fieldset.dataset.default ?? "";
    /** Only a pool of dice has one. @type {HTMLInputElement | null} */
    this.textBox = fieldset.querySelector(".pool");
    /** @type {(HTMLInputElement | HTMLOptionElement)[]} */
    this.options = findAll(fieldset, "[type=radio], option");
    this.values = this.options.map((option) => option.value);
  }

  /** @param {string} value */
  set(value) {
    this.value = value;
    this.position = this.values.findIndex((one) => squeezed(one) === squeezed(value));
    if (this.textBox && this.textBox.value !== value) this.textBox.value = value;
    for (const [at, option] of this.options.entries()) if ("checked" in option) option.checked = at === this.position;
    for (const select of this.fieldset.querySelectorAll("select")) select.selectedIndex = this.position;
  }

  setFromAddress() {
    const wanted = [...readSettings()].find(([name]) => name.toLowerCase() === this.name)?.[1] ?? this.usual;
    // A plus sign that is typed into an address arrives as a space.
    const pool = wanted.replace(/([\w\]%!]) +(?=\w)/g, "$1+");
    this.set(this.textBox ? pool.trim() : wanted.replace(/^[ +]/, "").replace("−", "-"));
    if (this.position >= 0) this.set(this.values[this.position]);
  }
}

/** @param {HTMLElement} explorer */
function start(explorer) {
  const form = find(explorer, "form");
  const { script = "", roll: id = "", tools = "", noOdds = "", cutOff: cutOffNote = "" } = explorer.dataset;
  /** @param {string} selector */
  const part = (selector) => find(explorer, selector);
  const inputs = [...form.querySelectorAll("fieldset")].map((fieldset) => new Input(fieldset));
  const changed = () => inputs.filter((input) => input.value !== input.usual);
  const currentValues = () => Object.fromEntries(inputs.map((input) => [input.name, input.value]));
  const setThrow = explorer.querySelector(".throw") && rollButton(explorer);
  const rolls = explorer.querySelector(".by-rolls") && inputs.find((input) => input.name === "rolls");

  /** Answers are in the order of the inputs' choices, with the last input changing fastest. @returns {Answer[]} */
  function listedAnswers() {
    const { answers, order } = /** @type {ListedAnswers} */ (require(`data/odds/${id}`));
    return (rolls?.values ?? [""]).map((_, count) => {
      let combination = 0;
      for (const input of inputs) {
        combination = combination * input.values.length + (input === rolls ? count : input.position);
      }
      const answer = answers[order[combination]];
      return answer.error ? { error: fill(noOdds, { reason: answer.error }) } : answer;
    });
  }

  /** @param {Record<string, string>} values */
  function workedAnswers(values) {
    const { answersFor, rollCalled } = require("./dice/answers.js");
    const roll = rollCalled(id);
    // A number that the roll has but its page does not offer could not be seen on screen.
    const offered = roll.inputs.map((one, at) => (one.isDice ? one : { ...one, choices: inputs[at].values }));
    return answersFor({ ...roll, inputs: offered }, values, rolls?.values.map(Number));
  }

  /** @param {HTMLElement} table @param {{ label: string, figures: Figure[] }[]} rows */
  function setRows(table, rows) {
    const blank = find(/** @type {HTMLTemplateElement} */ (part("template")).content, "tr");
    const made = rows.map(({ label, figures }) => {
      const row = document.importNode(blank, true);
      row.children[0].textContent = localNumber(label);
      for (const [at, figure] of figures.entries()) setFigure(row.children[at + 1], figure);
      return row;
    });
    find(table, "tbody").replaceChildren(...made);
    table.hidden = false;
    return made;
  }

  /** A repeated roll has an answer for each number of rolls, and any other roll just one. @param {Answer[]} answers */
  function show(answers) {
    const answer = answers[rolls?.position ?? 0] ?? answers[0];
    const { outcomes = [], scores = [], mean, cutOff = "", error = "", good } = answer;
    explorer.classList.remove("waiting");
    part(".answers > .problem").textContent = error;
    part(".answer").hidden = Boolean(error);
    if (error) return answer;
    const headline = explorer.querySelector(".headline b");
    if (headline && good) headline.textContent = localNumber(good.text);
    const cells = findAll(explorer, ".by-outcome tbody td");
    for (const [at, figure] of outcomes.entries()) setFigure(cells[at], figure);
    part(".cut-off").textContent = cutOff && fill(cutOffNote, { chance: localNumber(cutOff) });
    if (rolls) {
      const table = part(".by-rolls");
      const cleared = answers.map((one) => one.outcomes?.[Number(table.dataset.outcome)] ?? UNKNOWN);
      const rows = rolls.values.map((label, at) => ({ label, figures: [cleared[at]] }));
      setRows(table, rows)[rolls.position].classList.add("chosen");
    } else if (mean) {
      const rows = scores.map(({ label, exactly, atLeast }) => ({ label, figures: [exactly, atLeast] }));
      setRows(part(".by-score"), rows);
      setFigure(part(".mean"), mean);
    }
    return answer;
  }

  /** The comparison with other rolls, and each pool's buttons. @param {Record<string, string>} values @param {Answer} answer */
  function showTools(values, answer) {
    const roll = require("./dice/answers.js").rollCalled(id);
    const { comparison } = require("./dice/comparison.js");
    const { steppers } = require("./dice/views.js");
    part(".comparison").replaceChildren(...(answer.error ? [] : comparison(roll, values, answer)));
    for (const [at, input] of inputs.entries()) {
      const { textBox, fieldset } = input;
      if (!textBox) continue;
      const onChange = () => change(input, textBox.value);
      input.showCounts ??= steppers(textBox, roll.inputs[at], find(fieldset, ".steppers"), onChange);
      input.showCounts();
    }
  }

  /** Only an author's preview has the command that gives the same odds. @param {unknown} hasTools */
  function showCommand(hasTools) {
    const settings = inputs.map(({ name, value, textBox, position }) => {
      const isTyped = hasTools && textBox && position < 0;
      const written = isTyped ? require("./dice/pools.js").joinedPools([value]) : value;
      return ` ${shellQuoted(`${name}=${squeezed(written) || "0d6"}`)}`;
    });
    for (const holder of findAll(explorer, ".command span")) holder.textContent = settings.join("");
  }

  async function update() {
    const areOffered = inputs.every((input) => input.textBox || input.position >= 0);
    setThrow?.(id, areOffered ? currentValues() : null);
    const needsTools = "compared" in explorer.dataset || inputs.some((input) => input.textBox || input.position < 0);
    const [hasListed, hasTools] = await Promise.all([load(script), tools && needsTools && load(tools)]);
    // Only now are the inputs read, so that a slow load cannot pair them with an earlier answer.
    const values = currentValues();
    /** @type {Answer[]} */
    let answers = [{ error: words["not-loaded"] }];
    if (hasListed && inputs.every((input) => input.position >= 0)) answers = listedAnswers();
    else if (hasTools) answers = workedAnswers(values);
    const answer = show(answers);
    if (hasTools) showTools(values, answer);
    showCommand(hasTools);
  }

  /** @param {Input} input @param {string} value */
  function change(input, value) {
    input.set(value);
    explorer.classList.add("waiting");
    update();
    // In an address, the space in `2 d6` would be read as a plus.
    keepSettings(new URLSearchParams(changed().map((one) => [one.name, one.value.replace(/\b(\d+) +d/gi, "$1d")])));
  }

  form.onsubmit = (event) => event.preventDefault();
  for (const input of inputs) {
    input.setFromAddress();
    input.fieldset.disabled = false;
    input.fieldset.oninput = ({ target }) => change(input, /** @type {HTMLInputElement} */ (target).value);
    for (const button of findAll(input.fieldset, ":scope > .step")) {
      const by = Number(button.getAttribute("value"));
      button.onclick = () => change(input, input.values[input.position + by] ?? input.value);
    }
  }
  // The page comes with the usual answer, which is wrong for any other inputs, or if the page was opened before.
  explorer.classList.toggle("waiting", changed().length > 0 || openedBefore.has(explorer));
  openedBefore.add(explorer);
  const isShared = changed().length > 0;
  update().then(() => {
    const figures = explorer.querySelector(".answer:not([hidden]) table") ?? part(".answers > .problem");
    revealOnArrival(isShared ? figures : null);
  });
}

module.exports = { start };
