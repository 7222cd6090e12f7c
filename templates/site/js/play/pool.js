// Rolls the dice that are ticked on a sheet, or one field's own roll.
/** @import { Character, DrawnRow, Field, Value } from "./types.js" */
const { readSettings, updateSettings } = require("../addresses.js");
const { element, find } = require("../core.js");
const { chosenTicks, followTicks, setTicks } = require("../dice/goes-with.js");
const { poolPanel } = require("../odds.js");
const { words } = require("../wording.js");
const { symbol } = require("./controls.js");
const { DIE, Dice, assignWear, mayHoldDice, numberIn } = require("./field-dice.js");
const { isField } = require("./layout.js");
const { button, say, tell } = require("./wording.js");

/** The pool of one sheet as it is drawn, and the panel that shows its odds and throws it. */
class Pool {
  /** The field whose own roll is shown in place of the pool. @type {Field | undefined} */
  rolled;
  /** Says what the panel shows, so that typing elsewhere on the sheet leaves it alone. */
  shown = "";
  /** @type {Awaited<ReturnType<typeof poolPanel>>} */
  panel = null;
  /** @type {Promise<void> | undefined} */
  loading;
  isClosed = false;

  /**
   * @param {HTMLElement} root
   * @param {DrawnRow[]} rows
   * @param {Character} character
   * @param {(changes: { field: Field, value: Value }[]) => void} change
   */
  constructor(root, rows, character, change) {
    this.root = root;
    this.rows = rows;
    this.character = character;
    this.change = change;
    this.sheet = find(root, ".sheet");
    this.holder = find(root, ".pool-panel");
    this.toOdds = find(root, ".sheet-to-odds");
    /** @type {HTMLInputElement} */
    this.typed = find(root, ".sheet-dice .pool");
    this.all = rows.flatMap((row) => row.cells.filter(mayHoldDice).map((field) => new Dice(character, field, row)));
    // The scripts for odds are large, so they wait until the player ticks dice or scrolls to where the odds go.
    this.observer = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && this.loadPanel());
  }

  start() {
    for (const { cells, elements } of this.rows) {
      for (const [at, field] of cells.entries()) {
        if (isField(field) && field.roll) find(elements[at], ".sheet-control").append(this.rollButton(field));
      }
    }
    for (const input of [this.typed, ...this.all.map(({ box }) => box)]) input.oninput = () => this.onTick();
    this.typed.value = readSettings().get("dice") ?? "";
    this.holder.oninput = () => this.putAway();
    this.toOdds.onclick = () => {
      this.putAway();
      find(this.holder, "form").scrollIntoView();
    };
    find(this.holder, ".throw").before(this.toOdds);
    followTicks(this.sheet);
    this.observer.observe(find(this.root, ".sheet-dice"));
    this.character.watch(() => this.update());
    this.update();
    setTicks(this.sheet, readSettings().get("use")?.split(",") ?? []);
    this.update();
  }

  /** Call it when another character takes this one's place. */
  close() {
    this.isClosed = true;
    this.observer.disconnect();
  }

  loadPanel() {
    this.loading ??= poolPanel(this.holder, { onThrow: () => this.onThrow() }).then((panel) => {
      if (this.isClosed) return;
      [this.panel, this.shown] = [panel, ""];
      if (panel) return this.update();
      this.loading = undefined;
      tell(this.root, words["not-loaded"]);
    });
    return this.loading;
  }

  ticked() {
    return this.all.filter(({ box }) => box.checked);
  }

  /** @param {Field} field */
  rollButton(field) {
    const onclick = async () => {
      tell(this.root);
      await this.loadPanel();
      [this.rolled, this.shown] = [this.panel ? field : undefined, ""];
      this.update();
      if (this.rolled) find(this.holder, ".throw").click();
    };
    const ariaLabel = say("use", { name: field.caption });
    return element("button", { type: "button", className: "step sheet-roll", ariaLabel, onclick }, symbol(DIE));
  }

  /** Shows the field's own roll. Gives whether its number is one that the roll takes. @param {Field} field */
  showRoll(field) {
    const { id = "", input = "" } = field.roll ?? {};
    const { inputs } = require("../dice/answers.js").rollCalled(id);
    const choices = inputs.find(({ name }) => name === input)?.choices ?? [];
    const held = this.character.get(field);
    const number = String(numberIn(held));
    if (choices.includes(number)) {
      this.panel?.showRoll(id, { [input]: number }, `${field.caption} ${number}`);
      return true;
    }
    const value = typeof held === "string" ? held : number;
    tell(this.root, say("no-number", { name: field.caption, value, least: choices[0], most: choices.at(-1) ?? "" }));
    return false;
  }

  update() {
    const { all, sheet } = this;
    assignWear(all, this.rows);
    for (const dice of all) dice.update(all);
    setTicks(sheet, chosenTicks(sheet));
    const pools = [...this.ticked().map((dice) => dice.unworn()), this.typed.value].filter(Boolean);
    if (pools.length && !this.panel) this.loadPanel();
    const state = JSON.stringify([pools, this.rolled?.names, this.rolled && this.character.get(this.rolled)]);
    if (state !== this.shown) {
      if (this.rolled && !this.showRoll(this.rolled)) this.rolled = undefined;
      if (!this.rolled) this.panel?.show(pools);
      this.putAway();
    }
    this.shown = state;
    const hasDice = all.some((dice) => dice.whole());
    find(this.root, ".sheet-dice").hidden = !hasDice;
    this.holder.hidden = !this.panel || !(hasDice || this.rolled);
    this.root.classList.toggle("is-rolling", Boolean(pools.length || this.rolled));
  }

  onTick() {
    this.rolled = undefined;
    this.update();
    updateSettings({ use: String(chosenTicks(this.sheet)) || null, dice: this.typed.value || null });
  }

  onThrow() {
    const markUsed = () => {
      this.putAway();
      this.character.refresh();
      this.change(this.ticked().flatMap((dice) => dice.usedOnce()));
      setTicks(this.sheet, []);
      this.onTick();
    };
    const buttons = [button(words.close, () => this.putAway())];
    const isWearing = !this.rolled && this.ticked().some((dice) => dice.usedOnce().length);
    if (isWearing) buttons.unshift(button(say("mark-wear"), markUsed));
    find(this.holder, ".tray").append(element("p", { className: "actions" }, ...buttons));
    this.root.classList.add("has-thrown");
  }

  /** Hides the thrown dice, which lie over the sheet. */
  putAway() {
    if (find(this.holder, ".tray").contains(document.activeElement)) this.toOdds.focus({ preventScroll: true });
    this.root.classList.remove("has-thrown");
  }
}

module.exports = { Pool };
