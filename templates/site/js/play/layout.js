// Draws a sheet's pages, panels and rows.
/** @import { Cell, Character, DrawnRow, Field, Panel, ProseRef, Variant } from "./types.js" */
const { element, findAll } = require("../core.js");
const { portable } = require("../portable.js");
const { checkboxes, control } = require("./controls.js");

/** @param {Cell} cell @returns {cell is Field} */
const isField = (cell) => Boolean(cell.type);

// In rem: the least width of a cell of running text.
const WIDE = 13;
const LONGEST_CAPTION = 60;

/** How many rem a cell needs before its row wraps. @param {Cell} cell @param {number} share Its part of the row. */
function leastWidth(cell, share) {
  const words = cell.prose ? Math.min(WIDE, (cell.lead?.length ?? 0) * 0.5) : 0;
  if (!isField(cell)) return share < 0.5 ? Math.min(words, 5.5) : words;
  const button = cell.roll || cell.die || cell.item ? 3 : 0;
  if (cell.shape === "clock") return 8 + words + button;
  if (cell.type === "marks") return Math.min(cell.count ?? 0, share < 0.5 ? 3 : 10) * 1.9 + words + button;
  if (cell.type === "number") return Math.min(cell.numbers?.length ?? 0, 5) * 2.6 + button;
  if ((cell.lines ?? 1) > 1 || String(cell.given).length > 24) return WIDE;
  return (share >= 0.35 ? 8.5 : share > 0.22 || cell.prose ? 6.4 : 3.4) + button;
}

/** The least width of each cell of a row. Rows of the same widths agree, so that they line up. @param {Cell[]} row @param {Panel} panel */
function leastWidths(row, { rows }) {
  /** @param {Cell[]} cells */
  const shape = (cells) => String(cells.map(({ width, type }) => [width, type]));
  const alike = rows.filter((other) => shape(other) === shape(row));
  const total = row.reduce((sum, { width }) => sum + width, 0);
  return row.map(({ width }, at) => Math.max(...alike.map((cells) => leastWidth(cells[at], width / total))));
}

/**
 * Gives the sheet's elements, its fields, and its rows.
 * @param {Variant} variant @param {HTMLTemplateElement[]} pieces @param {Character} character
 */
function draw(variant, pieces, character) {
  /** @type {Field[]} */
  const fields = [];
  /** @type {DrawnRow[]} */
  const rows = [];
  /** @type {Map<string, number>} */
  const seen = new Map();

  /** The name, made different from any that came before it. @param {string} name */
  function numbered(name) {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  }

  /**
   * Each box that stands in the prose becomes a field. It is known by the prose's own wording in any language, and by
   * the words of its line however the other lines change.
   * @param {ProseRef} ref @param {string} title
   */
  function prose({ piece, html = "", scope, wording }, title) {
    const holder = portable("div", "sheet-prose", html);
    if (piece !== undefined) holder.append(pieces[piece].content.cloneNode(true));
    const ticks = findAll(holder, ".tick").map((tick) => ({ tick, within: tick.closest("li, p, tr") ?? holder }));
    for (const { tick, within } of ticks) {
      const line = within.textContent.replace(/[\s\u2066\u2069]+/g, " ").trim();
      const inLine = ticks.filter((other) => other.within === within).map((other) => other.tick);
      const caption = [title, line.slice(0, LONGEST_CAPTION)].filter(Boolean).join(" · ");
      /** @type {Field} */
      const field = {
        type: "marks",
        count: 1,
        label: "",
        width: 1,
        caption: inLine.length > 1 || !caption ? `${caption} ${inLine.indexOf(tick) + 1}` : caption,
        names: [...(wording ? [numbered(wording)] : []), numbered(`${scope} ${line}`)],
        likely: [],
        given: tick.classList.contains("done") ? [1] : [],
      };
      fields.push(field);
      tick.replaceWith(...checkboxes(character, field));
    }
    return holder;
  }

  /** @param {Cell} cell @param {number} least @param {string} title */
  function drawCell(cell, least, title) {
    const words = cell.prose && prose(cell.prose, title);
    // Ready-made text with boxes in it is for ticking, and would lose them if it were edited.
    const isFixed = !isField(cell) || (cell.type === "text" && words?.querySelector(".mark"));
    const body = element("div", { className: "sheet-control" });
    if (isField(cell) && !isFixed) fields.push(cell);
    if (isFixed || !isField(cell)) body.append(words ?? "");
    else body.append(...control(character, cell, words));
    const made = element("div", { className: `sheet-cell sheet-cell-${isFixed ? "fixed" : cell.type}` }, body);
    if (cell.label)
      made.prepend(element("span", { className: "sheet-label", ariaHidden: isFixed ? null : "true" }, cell.label));
    made.style.cssText = `--share:${cell.width};--least:${least}rem`;
    return made;
  }

  /** @param {Panel} panel @param {"h2" | "h3"} heading */
  function drawPanel(panel, heading) {
    const made = element("div", { className: "panel sheet-panel" });
    const icon = panel.icon === undefined ? "" : pieces[panel.icon].content.cloneNode(true);
    if (panel.title) made.append(element(heading, { className: "sheet-title" }, icon, panel.title));
    if (panel.note) made.append(element("div", { className: "sheet-note" }, prose(panel.note, panel.title)));
    for (const [number, cells] of panel.rows.entries()) {
      const widths = leastWidths(cells, panel);
      const elements = cells.map((cell, at) => drawCell(cell, widths[at], panel.title));
      const isMain = cells[0].type === "text" && cells.slice(1).every(({ width }) => width * 2 <= cells[0].width);
      // In a narrow panel, running text at the head of a long row has a line to itself.
      elements[0].classList.toggle("sheet-lead", cells.length > 2 && (widths[0] >= WIDE || isMain));
      const row = element("div", { className: "sheet-row" }, ...elements);
      row.classList.toggle("sheet-repeat", number >= panel.labelled);
      row.classList.toggle("sheet-next", number > 0 && number % panel.labelled === 0);
      made.append(row);
      rows.push({ cells, elements });
    }
    return made;
  }

  const pages = variant.pages.map(({ title, columns }) => {
    const drawn = columns.map(({ width, panels }) => {
      const column = element(
        "div",
        { className: "sheet-column" },
        ...panels.map((one) => drawPanel(one, title ? "h3" : "h2")),
      );
      column.style.setProperty("--width", String(width));
      return column;
    });
    return element("div", { className: "sheet-page" }, ...(title ? [element("h2", {}, title)] : []), ...drawn);
  });
  return { pages, fields, rows };
}

module.exports = { draw, isField };
