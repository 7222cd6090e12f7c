// A grid of cells that is worked as a spreadsheet is: by arrows, by dragging, by typing over, and by copy and paste.
/** @import { Choices, On } from "./types.js" */
/** @import { Column, Row, Spot } from "./shaping.js" */
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";
import { formatBlock, parseBlock } from "./clipboard.js";
import { focusOn, iconAddress, onValue, Trouble } from "./parts.js";
import { DOWN, Drawing, UP } from "./reshape.js";

const PAGE = 12;
// More are drawn as the cursor nears them, or on request.
const FIRST_ROWS = 300;

/** @param {number} first @param {number} second */
const between = (first, second) =>
  Array.from({ length: Math.abs(first - second) + 1 }, (_, step) => Math.min(first, second) + step);

/** The rows and columns from one corner to the other. @param {{ cursor: Spot, corner: Spot }} selection */
export const selected = ({ cursor, corner }) => ({
  rows: between(cursor.row, corner.row),
  columns: between(cursor.column, corner.column),
});

/** @param {Column} column @param {Choices} choices */
function suggestions({ type, choices: own, kind }, { entries, pictures }) {
  if (type === "ref") return Object.keys(entries[kind ?? ""] ?? {});
  return type === "boolean" ? ["yes", "no"] : type === "picture" ? pictures : (own ?? []);
}

/**
 * @param {object} props
 * @param {Column} props.column
 * @param {string} props.start
 * @param {Choices} props.choices
 * @param {(text: string | null, by?: [number, number]) => void} props.onDone Null if nothing is to be saved.
 */
function CellEditor({ column, start, choices, onDone }) {
  /** @type {{ current: HTMLInputElement }} */
  const box = useRef();
  const isDone = useRef(false);
  const [text, setText] = useState(start);
  /** @param {boolean} saves @param {[number, number]} [by] */
  const finish = (saves, by) => {
    if (!isDone.current) {
      isDone.current = true;
      onDone(saves ? box.current.value : null, by);
    }
  };
  useLayoutEffect(() => {
    box.current.focus();
    box.current.setSelectionRange(start.length, start.length);
  }, []);
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const isNewLine = event.key === "Enter" && (event.shiftKey || event.isComposing);
    if (isNewLine || !["Escape", "Enter", "Tab"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") finish(false, [0, 0]);
    else finish(true, event.key === "Enter" ? [1, 0] : [0, event.shiftKey ? -1 : 1]);
  };
  const props = { ref: box, value: text, onInput: onValue(setText), onKeyDown, onBlur: () => finish(true) };
  if (column.type === "prose" || start.includes("\n"))
    return html`<textarea class="cell-editor" aria-label=${column.label} ...${props} />`;
  return html`
    <input type="text" class="cell-editor" autocomplete="off" list="cell-choices" aria-label=${column.label} ...${props} />
    <datalist id="cell-choices">${suggestions(column, choices).map((value) => html`<option value=${value} />`)}</datalist>
  `;
}

/** @param {{ column: Column, text: string }} props */
function Shown({ column, text }) {
  if (text && column.type === "colour")
    return html`<span><i class="chip" style=${{ backgroundColor: text }} />${text}</span>`;
  if (column.type === "icon" && /^[\w-]+$/.test(text))
    return html`<span><img class="chip" src=${iconAddress(text)} alt="" loading="lazy" />${text}</span>`;
  return html`<span>${text}</span>`;
}

/**
 * Where a key takes the cursor, if it moves it.
 * @param {KeyboardEvent} event @param {Spot} from @param {Spot} last
 */
function destination(event, { row, column }, last) {
  const isFar = event.ctrlKey || event.metaKey;
  return {
    ArrowUp: { row: isFar ? 0 : row - 1, column },
    ArrowDown: { row: isFar ? last.row : row + 1, column },
    ArrowLeft: { row, column: isFar ? 0 : column - 1 },
    ArrowRight: { row, column: isFar ? last.column : column + 1 },
    PageUp: { row: row - PAGE, column },
    PageDown: { row: row + PAGE, column },
    Home: { row: isFar ? 0 : row, column: 0 },
    End: { row: isFar ? last.row : row, column: last.column },
  }[event.key];
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {Column[]} props.columns
 * @param {Row[]} props.rows
 * @param {Choices} props.choices
 * @param {{ cursor: Spot, corner: Spot }} props.selection
 * @param {(cursor: Spot, corner?: Spot) => void} props.onSelect
 * @param {{ key: string, way: number } | null} props.sort
 * @param {(key: string) => void} props.onSort
 * @param {(row: Row, key: string) => { text: string, isRefused: boolean }} props.cellAt
 * @param {(row: Row) => string | undefined} props.troubleOf
 * @param {(row: Row, key: string) => boolean} props.mayEdit It says why not, if not.
 * @param {(text: (spot: Spot) => string) => void} props.onFill Sets every selected cell.
 * @param {(block: string[][]) => void} props.onPaste
 */
export function Grid(props) {
  const { columns, rows, selection, sort, cellAt, onSelect, onFill } = props;
  const { cursor, corner } = selection;
  /** @type {{ current: HTMLElement }} */
  const table = useRef();
  const wantsFocus = useRef(false);
  // It keeps the `onFill` of when it was opened, which knows the rows as they were then.
  const [editing, setEditing] = useState(/** @type {{ start: string, onFill: typeof onFill } | null} */ (null));
  const [showsAll, setShowsAll] = useState(false);
  const last = { row: rows.length - 1, column: columns.length - 1 };
  const chosen = selected(selection);
  const isSeveral = chosen.rows.length * chosen.columns.length > 1;
  /** @param {Spot} spot */
  const textAt = (spot) => cellAt(rows[spot.row], columns[spot.column].name).text;
  /** @param {Spot} from @param {Spot} [to] */
  const select = (from, to) => {
    wantsFocus.current = true;
    onSelect(from, to);
  };
  /** @param {string} start */
  const edit = (start) => props.mayEdit(rows[cursor.row], columns[cursor.column].name) && setEditing({ start, onFill });

  useLayoutEffect(() => {
    if (!wantsFocus.current || editing) return;
    wantsFocus.current = false;
    table.current.querySelector(".is-corner")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    /** @type {HTMLElement | null} */ (table.current.querySelector("td[tabindex='0']"))?.focus({ preventScroll: true });
  });
  // A cell is no text box, so browsers send the clipboard's events to the page.
  useLayoutEffect(() => {
    /** @param {ClipboardEvent} event */
    const onClipboard = (event) => {
      if (!document.activeElement?.matches(".cells td") || !event.clipboardData) return;
      event.preventDefault();
      if (event.type === "paste") return props.onPaste(parseBlock(event.clipboardData.getData("text/plain")));
      const block = chosen.rows.map((row) => chosen.columns.map((column) => textAt({ row, column })));
      event.clipboardData.setData("text/plain", formatBlock(block));
      if (event.type === "cut") onFill(() => "");
    };
    const listening = new AbortController();
    for (const name of /** @type {const} */ (["copy", "cut", "paste"]))
      document.addEventListener(name, onClipboard, { signal: listening.signal });
    return () => listening.abort();
  });

  /** @param {On<HTMLElement, KeyboardEvent>} event */
  const onKeyDown = (event) => {
    if (!event.target.matches("td")) return;
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    const to = destination(event, event.shiftKey ? corner : cursor, last);
    const beside = cursor.column + (event.shiftKey ? -1 : 1);
    if (to) select(event.shiftKey ? cursor : to, to);
    else if (event.key === "Tab" && columns[beside]) select({ row: cursor.row, column: beside });
    else if (event.key === "Enter" || event.key === "F2") edit(textAt(cursor));
    else if (event.key === "Delete" || event.key === "Backspace") onFill(() => "");
    else if (event.key === "Escape") select(cursor);
    else if (isCommand && event.key === "a") select({ row: 0, column: 0 }, last);
    else if (isCommand && event.key === " ") select({ ...cursor, row: 0 }, { ...cursor, row: last.row });
    else if (isCommand && event.key === "d") onFill(({ column }) => textAt({ row: chosen.rows[0], column }));
    else if ([...event.key].length === 1 && !isCommand) edit(event.key);
    else return;
    event.preventDefault();
  };
  /** @param {string | null} text @param {[number, number]} [by] */
  const onDone = (text, by) => {
    setEditing(null);
    if (text !== null) editing?.onFill(() => text);
    if (by && isSeveral) select(cursor, corner);
    else if (by) select({ row: cursor.row + by[0], column: cursor.column + by[1] });
  };

  /** @param {Row} row @param {number} number */
  const line = (row, number) =>
    columns.map((column, index) => {
      const spot = { row: number, column: index };
      const { text, isRefused } = cellAt(row, column.name);
      const isCursor = number === cursor.row && index === cursor.column;
      const isCorner = number === corner.row && index === corner.column;
      const isChosen =
        number >= chosen.rows[0] && number < chosen.rows[0] + chosen.rows.length && chosen.columns.includes(index);
      /** @param {On<HTMLElement, MouseEvent>} event */
      const onMouseDown = (event) => {
        if (event.button || event.target.matches(".cell-editor")) return;
        event.preventDefault();
        focusOn(event.currentTarget);
        select(event.shiftKey ? cursor : spot, spot);
      };
      /** @param {MouseEvent} event */
      const onMouseEnter = (event) => event.buttons === 1 && !editing && select(cursor, spot);
      return html`
        <td role="gridcell" class="is-${column.type} ${isCorner ? "is-corner" : ""} ${isRefused ? "is-unsaved" : ""}"
          tabindex=${isCursor ? 0 : -1} aria-selected=${String(isChosen)} aria-readonly=${row.fixed.includes(column.name) ? "true" : null}
          onMouseDown=${onMouseDown} onMouseEnter=${onMouseEnter} onDblClick=${() => !editing && edit(text)}>
          <${Shown} column=${column} text=${text} />
          ${index === 0 && html`<${Trouble} severity=${props.troubleOf(row)} />`}
          ${isCursor && editing && html`<${CellEditor} column=${column} start=${editing.start} choices=${props.choices} onDone=${onDone} />`}
        </td>
      `;
    });
  /** @param {Column} column */
  const heading = ({ name, label, type }) => html`
    <th scope="col" class="is-${type}" aria-sort=${sort?.key !== name ? null : sort.way > 0 ? "ascending" : "descending"}>
      <button type="button" title="Sort by ${label}" onClick=${() => props.onSort(name)}>
        ${label}${sort?.key === name && html`<${Drawing} path=${sort.way > 0 ? UP : DOWN} />`}
      </button>
    </th>
  `;
  const drawn = showsAll ? rows : rows.slice(0, Math.max(FIRST_ROWS, cursor.row + PAGE, corner.row + PAGE));
  return html`
    <table class="cells" role="grid" ref=${table} aria-label=${props.label} aria-multiselectable="true" aria-describedby="grid-keys" onKeyDown=${onKeyDown}>
      <thead><tr>${columns.map(heading)}</tr></thead>
      <tbody>${drawn.map((row, number) => html`<tr>${line(row, number)}</tr>`)}</tbody>
    </table>
    ${drawn.length < rows.length && html`<button type="button" class="link" onClick=${() => setShowsAll(true)}>Show the other ${rows.length - drawn.length}</button>`}
  `;
}
