// A sheet's dice. Each field that holds any gets a box that puts them in the pool, less those that are worn.
/** @import { Cell, Character, DrawnRow, Field, Value } from "./types.js" */
const { element, find } = require("../core.js");
const { symbol, upTo } = require("./controls.js");
const { isField } = require("./layout.js");
const { say } = require("./wording.js");

const DIE = "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01";
// Dice that are added, as in 3d6 or d[battle], with their count.
const ADDED_DICE = /(?<!-\s*\d*)(\d*)\s*(d(?:\d+|f|%|\[[^\]]*\]))/gi;
// Only a field of one short line can be meant as dice.
const LONGEST_POOL = 60;

/** @param {string} pool */
const diceIn = (pool) => [...pool.matchAll(ADDED_DICE)].reduce((sum, [, count]) => sum + Number(count || 1), 0);

/** Whether it is dice and numbers alone, such as `2d6+1` or `4d6kh3`. @param {string} text */
const isPool = (text) =>
  text.length <= LONGEST_POOL &&
  diceIn(text) > 0 &&
  /^[\d\s+,−–!-]*$/.test(text.replace(/d(\d+|f|%|\[[^\]]*\])!*([kd][hl])?/gi, ""));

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
    const isReadyMade = this.field.item && !this.character.isTyped(this.field);
    return isReadyMade || isPool(text) ? text : "";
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
  for (const dice of all) dice.wearing = [];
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

module.exports = { DIE, Dice, assignWear, mayHoldDice, numberIn };
