// A sheet's dice. Each field that holds any gets a box that puts them in the pool, less those that are worn.
/** @import { Cell, Character, DrawnRow, Field, Value } from "./types.js" */
const { readSettings, updateSettings } = require("../addresses.js");
const { element, find } = require("../core.js");
const { poolPanel } = require("../odds.js");
const { words } = require("../wording.js");
const { symbol, upTo } = require("./controls.js");
const { isField } = require("./layout.js");
const { button, say, tell } = require("./wording.js");

const DIE = "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01";
// Dice that are added, as in 3d6 or d[battle], with their count.
const ADDED_DICE = /(?<!-\s*\d*)(\d*)\s*(d(?:\d+|f|%|\[[^\]]*\]))/gi;
// Only a field of one short line can be meant as dice.
const LONGEST_POOL = 60;

/** @param {string} pool */
const diceIn = (pool) => [...pool.matchAll(ADDED_DICE)].reduce((sum, [, count]) => sum + Number(count || 1), 0);

/** The pool with that many dice taken from its start. It is empty if none is left. @param {string} pool @param {number} taken */
function fewer(pool, taken) {
  if (!taken) return pool;
  if (taken >= diceIn(pool)) return "";
  let owed = taken;
  return pool.replace(ADDED_DICE, (_, digits, die) => {
    const count = Number(digits || 1);
    const left = Math.max(0, count - owed);
    owed -= count - left;
    return `${left}${die}`;
  });
}

/** A field's marks counted, or its number. NaN if it holds something else. @param {Value} value */
function numberIn(value) {
  if (Array.isArray(value)) return value.length;
  const text = String(value ?? "")
    .normalize("NFKC")
    .replace(/[−–]/, "-")
    .trim();
  return /^([+-]?\d{1,4})?$/.test(text) ? Number(text) : Number.NaN;
}

/** @param {string} name */
const plainName = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** One field that may hold dice, with the box that puts them in the pool. */
class Dice {
  /** The fields whose marks wear these dice. @type {Field[]} */
  wearing = [];

  /** @param {Character} character @param {Field} field @param {DrawnRow} row */
  constructor(character, field, row) {
    this.character = character;
    this.field = field;
    this.row = row;
    this.box = element("input", { type: "checkbox", value: field.names[0].slice(2), autocomplete: "off" });
    this.left = element("b", { dir: "ltr" });
    this.chip = element(
      "label",
      { className: "option sheet-use" },
      this.box,
      element("span", {}, symbol(DIE), this.left),
    );
    this.control = find(row.elements[row.cells.indexOf(field)], ".sheet-control");
  }

  /** All its dice, or nothing if it holds none. */
  whole() {
    const { die } = this.field;
    const value = this.character.get(this.field);
    if (die) return numberIn(value) > 0 ? `${numberIn(value)}${die}` : "";
    const text = String(value).normalize("NFKC").trim();
    return text.length <= LONGEST_POOL && diceIn(text) && require("../dice/pools.js").parsePool(text) ? text : "";
  }

  /** What is left of its dice. */
  unworn() {
    return this.wearing.reduce((pool, field) => {
      const marks = numberIn(this.character.get(field));
      const spare = Math.max(0, diceIn(pool) - (field.wear?.keep ?? 0));
      return fewer(pool, field.wear?.all && marks ? spare : Math.min(spare, marks));
    }, this.whole());
  }

  /** What another field may call these dice: by their label, or by the words that their row starts with. */
  names() {
    const [first] = this.row.cells;
    const typed = isField(first) && first.type === "text" && first !== this.field ? this.character.get(first) : "";
    return [this.field.label, this.field.lead, first.lead, typed].map((name) => plainName(String(name ?? "")));
  }

  /** The others that come into the pool with these. @param {Dice[]} all */
  brings(all) {
    const partners = (this.field.partners ?? []).map((at) => this.row.cells[at]).filter(isField);
    // What the player has written in the row outranks what the ready-made entry says.
    const keys = partners.some(this.character.isTyped) ? [] : (this.field.item?.brings ?? []);
    const named = partners.flatMap((field) => String(this.character.get(field)).split(",")).map(plainName);
    return all.filter(
      (other) =>
        other !== this &&
        other.whole() &&
        (partners.includes(other.field) ||
          keys.includes(other.field.item?.key ?? "") ||
          other.names().some((name) => name && named.includes(name))),
    );
  }

  /** @param {Dice[]} all */
  update(all) {
    const left = this.unworn();
    if (!this.whole()) this.chip.remove();
    else if (!this.chip.isConnected) this.control.append(this.chip);
    this.left.textContent = left || say("worn-out");
    this.box.ariaLabel = `${say("use", { name: this.field.caption })}: ${this.left.textContent}`;
    this.box.disabled = !left;
    this.box.checked &&= Boolean(left);
    this.box.dataset.dice = left;
    this.box.dataset.brings = (left ? this.brings(all) : []).map(({ box }) => box.value).join(" ");
  }

  /** The changes that mark one more use of these dice, where that would take any. */
  usedOnce() {
    return this.wearing.flatMap((field) => {
      const marks = /** @type {number[]} */ (this.character.get(field));
      const next = upTo(field.count ?? 0).find((position) => !marks.includes(position));
      if (!next || diceIn(this.unworn()) <= (field.wear?.keep ?? 0)) return [];
      return { field, value: [...marks, next].sort((one, other) => one - other) };
    });
  }
}

/** Each field's marks wear the nearest dice before it in its row, or else after it. @param {Dice[]} all @param {DrawnRow[]} rows */
function assignWear(all, rows) {
  for (const row of rows) {
    const inRow = all.filter((dice) => dice.row === row);
    for (const [at, field] of row.cells.entries()) {
      if (!isField(field) || !field.wear) continue;
      const holding = inRow.filter((dice) => dice.field !== field && dice.whole());
      const worn = holding.findLast((dice) => row.cells.indexOf(dice.field) < at) ?? holding[0];
      worn?.wearing.push(field);
    }
  }
}

/** @param {Cell} cell @returns {cell is Field} */
const mayHoldDice = (cell) => isField(cell) && Boolean(cell.die || (cell.type === "text" && cell.lines === 1));

/** The sheet that each page last drew. One that was replaced while its scripts loaded stops. @type {WeakMap<Element, DrawnRow[]>} */
const latest = new WeakMap();

/**
 * @param {HTMLElement} root
 * @param {DrawnRow[]} rows
 * @param {Character} character
 * @param {(changes: { field: Field, value: Value }[]) => void} change
 */
async function addDice(root, rows, character, change) {
  latest.set(root, rows);
  const [sheet, holder] = [find(root, ".sheet"), find(root, ".pool-panel")];
  /** Hides the thrown dice, which lie over the sheet. */
  const putAway = () => {
    if (find(holder, ".tray").contains(document.activeElement))
      find(root, ".sheet-to-odds").focus({ preventScroll: true });
    root.classList.remove("has-thrown");
  };
  const markUsed = button(say("mark-wear"), () => {
    putAway();
    character.refresh();
    change(ticked().flatMap((dice) => dice.usedOnce()));
    setTicks(sheet, []);
    onTick();
  });
  const onThrow = () => {
    const isWearing = !rolled && ticked().some((dice) => dice.usedOnce().length);
    const close = button(words.close, putAway);
    find(holder, ".tray").append(element("p", { className: "actions" }, ...(isWearing ? [markUsed] : []), close));
    root.classList.add("has-thrown");
  };
  const panel = await poolPanel(holder, { onThrow });
  if (!panel || latest.get(root) !== rows) return;
  const { chosenTicks, followTicks, setTicks } = require("../dice/goes-with.js");
  const all = rows.flatMap((row) => row.cells.filter(mayHoldDice).map((field) => new Dice(character, field, row)));
  const ticked = () => all.filter(({ box }) => box.checked);
  /** @type {HTMLInputElement} */
  const typed = find(root, ".sheet-dice .pool");
  /** The field whose own roll is shown in place of the pool. @type {Field | undefined} */
  let rolled;
  let shown = "";

  /** Shows the field's own roll. Gives whether its number is one that the roll takes. @param {Field} field */
  function showRoll(field) {
    const { id = "", input = "" } = field.roll ?? {};
    const { choices = [] } =
      require("../dice/answers.js")
        .rollCalled(id)
        .inputs.find(({ name }) => name === input) ?? {};
    const number = String(numberIn(character.get(field)));
    if (choices.includes(number)) panel?.showRoll(id, { [input]: number }, `${field.caption} ${number}`);
    else {
      const value = field.type === "text" ? String(character.get(field)) : number;
      tell(root, say("no-number", { name: field.caption, value, least: choices[0], most: choices.at(-1) ?? "" }));
    }
    return choices.includes(number);
  }

  function update() {
    for (const dice of all) dice.wearing = [];
    assignWear(all, rows);
    for (const dice of all) dice.update(all);
    setTicks(sheet, chosenTicks(sheet));
    const pools = [...ticked().map((dice) => dice.unworn()), typed.value].filter(Boolean);
    const state = JSON.stringify([pools, rolled?.names, rolled && character.get(rolled)]);
    if (state !== shown) {
      if (rolled && !showRoll(rolled)) rolled = undefined;
      if (!rolled) panel?.show(pools);
      putAway();
    }
    shown = state;
    const hasDice = all.some((dice) => dice.whole());
    find(root, ".sheet-dice").hidden = !hasDice;
    holder.hidden = !hasDice && !rolled;
    root.classList.toggle("is-rolling", Boolean(pools.length || rolled));
  }

  function onTick() {
    rolled = undefined;
    update();
    updateSettings({ use: String(chosenTicks(sheet)) || null, dice: typed.value || null });
  }

  for (const { cells, elements } of rows) {
    for (const [at, field] of cells.entries()) {
      if (!isField(field) || !field.roll) continue;
      const ariaLabel = say("use", { name: field.caption });
      const roll = element("button", { type: "button", className: "step sheet-roll", ariaLabel }, symbol(DIE));
      roll.onclick = () => {
        tell(root);
        [rolled, shown] = [field, ""];
        update();
        if (rolled) find(holder, ".throw").click();
      };
      find(elements[at], ".sheet-control").append(roll);
    }
  }
  for (const dice of all) dice.box.oninput = onTick;
  typed.oninput = onTick;
  typed.value = readSettings().get("dice") ?? "";
  holder.oninput = putAway;
  const toOdds = find(root, ".sheet-to-odds");
  toOdds.onclick = () => {
    putAway();
    find(holder, "form").scrollIntoView();
  };
  find(holder, ".throw").before(toOdds);
  followTicks(sheet);
  character.watch(update);
  update();
  setTicks(sheet, readSettings().get("use")?.split(",") ?? []);
  update();
}

module.exports = { addDice };
