// A kind's cards as a table, to sort them and to change many at once. Sorting never changes the order in the file.
/** @import { Refusal as Refused, Route } from "./types.js" */
/** @import { Batch, Column, Row, Spot, TableView } from "./shaping.js" */
import { html, useLayoutEffect, useMemo, useState } from "../vendor/htm-preact.js";
import { go, toCard, useTitle } from "./address.js";
import { NotSaved } from "./field.js";
import { Grid, selected } from "./grid.js";
import { counted, Empty, focusOn, Glyph, onValue, Refusal } from "./parts.js";
import { pasted, recordsOf } from "./pasting.js";
import { toSettings, toTable, useReshape } from "./reshape.js";
import { useView } from "./server.js";
import { canEdit, gameState, tell, tellRefusal } from "./store.js";
import { tableEdits } from "./table-edits.js";

const ORDER = new Intl.Collator(undefined, { numeric: true });
const START = { row: 0, column: 0 };

/**
 * Numbers sort as numbers, choices as they were declared, and empty cells last.
 * @param {Column} column @param {number} way @returns {(first: Row, second: Row) => number}
 */
const comparing =
  ({ name, choices }, way) =>
  (first, second) => {
    const [a = "", b = ""] = [first.cells[name], second.cells[name]];
    if (!a || !b) return Number(!a) - Number(!b);
    /** @param {string} text */
    const rank = (text) => choices?.findIndex((one) => one.toLowerCase() === text.toLowerCase()) ?? Number(text);
    return way * (rank(a) - rank(b) || ORDER.compare(a, b));
  };

/** A card's look comes after its numbers and its words. @param {Column} column */
const lateness = ({ name, type, isRare }) =>
  isRare ? 3 : ["icon", "picture", "colour"].includes(type) || name === "tags" ? 2 : Number(type === "prose");

/** @param {{ kind: string, data: TableView }} props */
function Sheet({ kind, data }) {
  const [words, setWords] = useState("");
  const [sort, setSort] = useState(/** @type {{ key: string, way: number } | null} */ (null));
  const [showsRare, setShowsRare] = useState(false);
  const [wanted, setWanted] = useState({ cursor: START, corner: START });
  const [adds, setAdds] = useState(0);
  const batches = tableEdits(kind, data.rows);
  const { ask, dialog } = useReshape();
  const columns = data.columns
    .filter((column) => showsRare || !column.isRare)
    .sort((first, second) => lateness(first) - lateness(second));
  // A row stays where it is while it is being changed.
  const order = useMemo(() => {
    const column = data.columns.find((one) => one.name === sort?.key);
    const found = data.rows.filter((row) =>
      Object.values(row.cells).join("\n").toLowerCase().includes(words.trim().toLowerCase()),
    );
    const numbers = new Map(data.rows.map((row, number) => [row, number]));
    return (column && sort ? found.sort(comparing(column, sort.way)) : found).map((row) => numbers.get(row) ?? 0);
  }, [words, sort, data.rows.length]);
  const rows = order.map((number) => data.rows[number]);

  /** @param {Spot} spot */
  const within = ({ row, column }) => ({
    row: Math.max(0, Math.min(row, rows.length - 1)),
    column: Math.max(0, Math.min(column, columns.length - 1)),
  });
  const selection = { cursor: within(wanted.cursor), corner: within(wanted.corner) };
  const chosen = selected(selection);
  const chosenRows = rows.length ? chosen.rows.map((number) => rows[number]) : [];
  /** @param {Spot} cursor */
  const onSelect = (cursor, corner = cursor) => setWanted({ cursor, corner });

  /** @param {Row} row @param {string} key */
  function mayEdit(row, key) {
    if (row.fixed.includes(key))
      tellRefusal({ message: "this cannot be changed here", hint: row.why || "It has no column of its own." });
    return canEdit() && !row.fixed.includes(key);
  }
  /** @param {Batch} batch */
  function save({ cells, ...rest }) {
    const changed = cells.filter(({ row, key, value }) => value !== batches.cellAt(row, key).text);
    const isNews = changed.length + rest.added.length > 0;
    if (!isNews && rest.isByName) tell({ message: "the cards with these names have these values already" });
    if (isNews && canEdit() && changed.every(({ row, key }) => mayEdit(row, key)))
      batches.save({ cells: changed, ...rest });
  }
  /** @param {(spot: Spot) => string} text */
  function onFill(text) {
    const spots = chosen.rows.flatMap((row) => chosen.columns.map((column) => ({ row, column })));
    const cells = spots.map((spot) => ({ row: rows[spot.row], key: columns[spot.column].name, value: text(spot) }));
    save({ cells, added: [] });
  }
  /** @param {string[][]} block */
  function onPaste(block) {
    if (block.flat().length === 1) return onFill(() => block[0][0]);
    try {
      const records = recordsOf(block, data.columns, columns.slice(chosen.columns[0]));
      save(pasted(records, [...new Set([...rows, ...data.rows])], rows.slice(chosen.rows[0])));
    } catch (refusal) {
      tellRefusal(/** @type {Refused} */ (refusal));
    }
  }
  /** @param {string} key */
  const onSort = (key) => setSort(sort?.key !== key ? { key, way: 1 } : sort.way > 0 ? { key, way: -1 } : null);
  const onAdd = () => {
    setWords("");
    setSort(null);
    onSelect({ row: data.rows.length, column: 0 });
    setAdds(adds + 1);
    batches.add();
  };
  useLayoutEffect(() => {
    if (adds) focusOn(document.querySelector(".cells td[tabindex='0']"));
  }, [adds]);
  const removing = chosenRows.length === 1 ? `“${chosenRows[0].cells.name}”` : counted(chosenRows.length, "card");
  const onRemove = () =>
    ask({
      action: "remove-rows",
      body: () => ({ kind, rows: chosenRows.map((row) => ({ entry: row.id, was: row.cells })) }),
      question: `Remove ${removing}?`,
      verb: "Remove",
      said: `Removed ${removing}`,
      done: () => onSelect({ row: chosen.rows[0], column: 0 }),
    }).catch(tellRefusal);
  /** @param {Row} row */
  const troubleOf = (row) =>
    gameState().notes.find(({ owner }) => owner.kind === kind && owner.entry === row.id)?.severity;

  const count = chosenRows.length * chosen.columns.length;
  return html`
    <div class="work-head">
      <select aria-label="Kind" value=${kind} onChange=${onValue((value) => go(toTable(value)))}>
        ${gameState().kinds.map((one) => html`<option value=${one.id}>${one.name} (${one.count})</option>`)}
      </select>
      <input type="search" aria-label="Find cards" placeholder="Find cards" value=${words} onInput=${onValue(setWords)} />
      <label class="tick"><input type="checkbox" checked=${showsRare} onChange=${() => setShowsRare(!showsRare)} />All columns</label>
      <div class="actions">
        <a class="button" href=${toSettings(`kinds/${kind}`)}>Fields</a>
        <a class="button" href=${toCard(kind, rows[selection.cursor.row]?.id)}><${Glyph} name="cards" />See the card</a>
        ${
          canEdit() &&
          html`
            <button type="button" disabled=${!rows.length} onClick=${onRemove}><${Glyph} name="remove" />Remove ${counted(chosenRows.length, "card")}</button>
            <button type="button" class="main" onClick=${onAdd}><${Glyph} name="add" />New</button>
          `
        }
      </div>
    </div>
    ${batches.refused.map((saved) => html`<${NotSaved} saved=${saved} />`)}
    <div class="grid-room">
      ${
        rows.length
          ? html`<${Grid} label=${data.plural} columns=${columns} rows=${rows} choices=${data.choices} selection=${selection}
              sort=${sort} cellAt=${batches.cellAt} troubleOf=${troubleOf} mayEdit=${mayEdit}
              onSelect=${onSelect} onSort=${onSort} onFill=${onFill} onPaste=${onPaste} />`
          : html`<${Empty} title=${data.rows.length ? "No card has those words" : `No ${data.plural} yet`}>
              ${!data.rows.length && canEdit() && html`<p>Press New. Then you can paste rows from a spreadsheet over it.</p>`}
            <//>`
      }
    </div>
    <p class="grid-keys tip" id="grid-keys" role="status">
      ${
        count > 1
          ? html`<b>${counted(count, "cell")} chosen.</b> Type a value and press <kbd>Enter</kbd> to put it in all of them.`
          : html`Type to replace a cell, or press <kbd>Enter</kbd> to change it. <kbd>Shift</kbd> and the arrows choose several. Paste rows from a spreadsheet with <kbd>Ctrl V</kbd>.`
      }
    </p>
    ${dialog}
  `;
}

/** @param {{ kind: string }} props */
function KindTable({ kind }) {
  const { data, refused } = useView("table", { kind }, { isForm: true });
  useTitle(data?.plural);
  return html`
    <main id="work" class="work sheet-page">
      <h1 class="unseen">${data?.plural ?? "Cards"} as a table</h1>
      ${refused && html`<${Empty} title="This cannot be shown"><p><${Refusal} refused=${refused} /></p><//>`}
      ${data && html`<${Sheet} kind=${kind} data=${data} />`}
    </main>
  `;
}

/** @param {Route} props */
export function Table({ name }) {
  const kind = name || gameState().kinds[0]?.id;
  return html`<${KindTable} key=${kind} kind=${kind} />`;
}
