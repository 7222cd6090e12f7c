// A kind's cards as a table, to sort them and to change many at once. Sorting never changes the order in the file.
/** @import { Route } from "./types.js" */
/** @import { Batch, Column, Row, Spot, TableView } from "./shaping.js" */
import { html, useMemo, useState } from "../vendor/htm-preact.js";
import { go, toCard, useTitle } from "./address.js";
import { NotSaved } from "./field.js";
import { Grid, selected } from "./grid.js";
import { counted, Empty, Glyph, onValue, Refusal } from "./parts.js";
import { toSettings, toTable, useReshape } from "./reshape.js";
import { change, useView } from "./server.js";
import { canEdit, gameState, tellRefusal } from "./store.js";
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

/**
 * The columns that a pasted block is for, if its first row is their headings.
 * @param {string[][]} block @param {Column[]} columns
 */
function headed([first, ...rest], columns) {
  /** @param {string} text */
  const plain = (text) =>
    text
      .toLowerCase()
      .replace("color", "colour")
      .replace(/[\s_-]/g, "");
  const found = first.map((text) => columns.find((one) => [one.name, one.label].map(plain).includes(plain(text))));
  const isHeadings = rest.length > 0 && found.filter(Boolean).length > first.length / 2;
  return isHeadings ? found : null;
}

/** @param {{ kind: string, data: TableView }} props */
function Sheet({ kind, data }) {
  const [words, setWords] = useState("");
  const [sort, setSort] = useState(/** @type {{ key: string, way: number } | null} */ (null));
  const [showsRare, setShowsRare] = useState(false);
  const [wanted, setWanted] = useState({ cursor: START, corner: START });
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
  function save({ cells, added }) {
    const changed = cells.filter(({ row, key, value }) => value !== batches.cellAt(row, key).text);
    if (canEdit() && changed.length + added.length && changed.every(({ row, key }) => mayEdit(row, key)))
      batches.save({ cells: changed, added });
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
    const named = headed(block, data.columns);
    const lines = named ? block.slice(1) : block;
    const targets = named ?? columns.slice(chosen.columns[0]);
    const stray = lines.flatMap((line) => line.flatMap((text, index) => (text && !targets[index] ? [index] : [])))[0];
    if (stray !== undefined) {
      const message = named
        ? `there is no field \`${block[0][stray]}\``
        : "this has more columns than there is room for";
      return tellRefusal({ message, hint: "Nothing was pasted. Add a field for it, or copy fewer columns." });
    }
    const top = chosen.rows[0];
    const records = lines.map((line) =>
      line.flatMap((text, index) => (targets[index] ? [[targets[index].name, text]] : [])),
    );
    const cells = records
      .slice(0, rows.length - top)
      .flatMap((pairs, step) => pairs.map(([key, value]) => ({ row: rows[top + step], key, value })));
    const more = records.slice(rows.length - top).filter((pairs) => pairs.some(([, value]) => value));
    save({ cells, added: more.map((pairs) => Object.fromEntries(pairs)) });
  }
  /** @param {string} key */
  const onSort = (key) => setSort(sort?.key !== key ? { key, way: 1 } : sort.way > 0 ? { key, way: -1 } : null);
  const onAdd = () => {
    setWords("");
    setSort(null);
    change("add-entry", () => ({ kind })).then(() => onSelect({ row: data.rows.length, column: 0 }), tellRefusal);
  };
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
