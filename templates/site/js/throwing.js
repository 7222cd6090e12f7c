// The Roll buttons. What throws the dice is in dice/, and is loaded at the first press.
/** @import { LastThrow, Shown } from "./dice/model.js" */
/** @import { CellPlace } from "./types.js" */
const { element, find, findAll } = require("./core.js");
const { load } = require("./loading.js");
const { recall, remember } = require("./memory.js");
const { words } = require("./wording.js");

/** Where a throw is shown. The last one outlasts Back and reload. */
class Tray {
  /** Says which inputs a throw is for. */
  subject = "";

  /** @param {HTMLElement} holder @param {string} name Tells it from the page's other trays. */
  constructor(holder, name) {
    this.holder = holder;
    this.name = name;
  }

  /** Empties the tray, unless its last throw was for the same inputs. @param {string} subject @returns {CellPlace[]} */
  setSubject(subject) {
    // Going back to earlier inputs must not bring back their dice, which would look like a new throw.
    if (this.subject && this.subject !== subject && this.holder.hasChildNodes()) this.keep(undefined);
    this.subject = subject;
    const last = recall("thrown")?.[this.name];
    if (last?.subject !== subject) {
      this.holder.replaceChildren();
      return [];
    }
    // This is the tray's own HTML, in which anything typed was already text.
    if (this.holder.innerHTML !== last.html) this.holder.innerHTML = last.html;
    return last.places;
  }

  /** @param {LastThrow | undefined} last */
  keep(last) {
    remember("thrown", { ...recall("thrown"), [this.name]: last });
  }

  /** @param {string[]} scripts What `make` needs, besides the script that throws. @param {() => Shown | null} make */
  async show(scripts, make) {
    const loaded = await Promise.all(["assets/throwing.js", ...scripts].map(load));
    const shown = loaded.every(Boolean) ? make() : null;
    if (!shown) {
      this.holder.replaceChildren(element("p", { className: "problem" }, words["not-loaded"]));
      return [];
    }
    const { nodes, places = [] } = shown;
    this.holder.replaceChildren(...nodes);
    this.keep({ subject: this.subject, html: this.holder.innerHTML, places });
    this.holder.firstElementChild?.scrollIntoView({ block: "nearest" });
    return places;
  }
}

/** Marks the rows and cells that were rolled. @param {HTMLTableElement} table @param {CellPlace[]} places */
function mark(table, places) {
  for (const old of findAll(table, ".rolled-on")) old.classList.remove("rolled-on");
  for (const [row, column] of places) {
    const cells = [...(table.rows[row ?? -1]?.cells ?? [])];
    for (const cell of column === null ? cells : cells.slice(column, column + 1)) cell.classList.add("rolled-on");
  }
}

/** @param {HTMLElement} holder A table's buttons, which come just before it. @param {number} position */
function startTable(holder, position) {
  const key = holder.dataset.table ?? "";
  const table = holder.nextElementSibling?.querySelector("table");
  const tray = new Tray(find(holder, ".tray"), `table-${position}`);
  const places = tray.setSubject(key);
  if (table) mark(table, places);
  for (const button of findAll(holder, "[data-lookup]")) {
    button.onclick = async () => {
      const modifier = Math.trunc(Number(holder.querySelector("input")?.value ?? 0));
      const how = { lookup: Number(button.dataset.lookup), modifier, byColumn: "byColumn" in button.dataset };
      const rolled = await tray.show([], () => require("./dice/throw-table.js").throwTable(key, how));
      if (table) mark(table, rolled);
    };
  }
}

/**
 * Starts the button that throws one of the game's rolls. Gives a function to call whenever the roll or an input changes.
 * @param {HTMLElement} holder Has the button and the tray in it, and names the script with the rolls.
 * @param {() => void} [onThrow]
 */
function rollButton(holder, onThrow) {
  /** @type {HTMLButtonElement} */
  const button = find(holder, ".throw");
  const tray = new Tray(find(holder, ".tray"), "roll");
  /** @type {[string, Record<string, string>] | null} */
  let current = null;
  button.onclick = async () => {
    // The inputs are read after the scripts have loaded, so that the dice are for those on screen.
    await tray.show([holder.dataset.tools ?? ""], () =>
      current ? require("./dice/throw-roll.js").throwRoll(...current) : { nodes: [] },
    );
    if (tray.holder.querySelector(".thrown")) onThrow?.();
  };
  /** @param {string} roll @param {Record<string, string> | null} values Null if there is nothing to throw. */
  return (roll, values) => {
    current = values && [roll, values];
    button.disabled = !current;
    tray.setSubject(JSON.stringify(current));
  };
}

/** @param {HTMLElement} page */
function open(page) {
  for (const [position, holder] of findAll(page, ".table-roll").entries()) startTable(holder, position);
}

module.exports = { open, rollButton };
