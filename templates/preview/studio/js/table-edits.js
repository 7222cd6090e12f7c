// Saves changes to a table. Each is one edit of unsaved.js, so a refused one stays in its cells until it is mended.
/** @import { Edit, Saving } from "./types.js" */
/** @import { Batch, CellsRequest, Row } from "./shaping.js" */
import { counted } from "./parts.js";
import { change } from "./server.js";
import { tell, tellRefusal } from "./store.js";
import { discard, newEdit, send, sendSoon, unsavedEdits } from "./unsaved.js";

/** @param {Edit} edit */
const requestOf = (edit) => /** @type {CellsRequest} */ (edit.saving.body());

/** @param {CellsRequest} request */
function summary({ cells, rows }) {
  const parts = [
    cells.length && `changed ${counted(cells.length, "cell")}`,
    rows.length && `added ${counted(rows.length, "card")}`,
  ];
  return parts.filter(Boolean).join(", and ");
}

/** @param {string} kind @param {Row[]} rows In the order of the file. */
export function tableEdits(kind, rows) {
  const own = () =>
    unsavedEdits().filter((edit) => edit.saving.action === "set-cells" && requestOf(edit).kind === kind);
  const waiting = own().flatMap((edit) => requestOf(edit).cells.map((cell) => ({ cell, edit })));
  const byCell = new Map(waiting.map((one) => [`${one.cell.entry} ${one.cell.key}`, one]));

  /**
   * Brings the rows up to date with a save, and the changes that wait behind it, since a new name can be a new id.
   * @param {Record<string, Row | undefined>} fresh By the ids that they had.
   * @param {(cell: CellsRequest["cells"][number]) => boolean} wasWritten
   */
  function follow(fresh, wasWritten) {
    for (const cell of own().flatMap((edit) => requestOf(edit).cells)) {
      const row = fresh[cell.entry];
      if (row) Object.assign(cell, { entry: row.id, was: wasWritten(cell) ? row.cells[cell.key] : cell.was });
    }
    for (const row of rows) Object.assign(row, fresh[row.id]);
  }

  /** @param {CellsRequest} request @param {boolean} [isByName] */
  function start(request, isByName) {
    /** @type {Saving["done"]} */
    const done = (answer) => {
      const written = new Set(request.cells.map(({ entry, key }) => `${entry} ${key}`));
      const fresh = /** @type {{ value: string, rows: Record<string, Row> }} */ (answer).rows;
      follow(fresh, ({ entry, key }) => written.has(`${entry} ${key}`));
      const message = summary(request) + (isByName ? ", going by the cards' names" : "");
      if (request.cells.length > 1 || request.rows.length || isByName) tell({ message, canUndo: true });
    };
    const typed = [
      ...request.cells.map(({ value }) => value),
      ...request.rows.map((row) => Object.values(row).join("\t")),
    ];
    const edit = newEdit({ saving: { action: "set-cells", body: () => request, done }, label: "the table", was: "" });
    sendSoon(edit, typed.join("\n"), 0);
  }

  /** Sends a change again, over whatever another program has written in its cells. @param {Edit} edit */
  function insist(edit) {
    for (const cell of requestOf(edit).cells) cell.was = rows.find((row) => row.id === cell.entry)?.cells[cell.key];
    send(edit);
  }

  return {
    refused: own()
      .filter((edit) => edit.refused)
      .map((edit) => ({
        refused: edit.refused,
        retry: () => send(edit),
        insist: () => insist(edit),
        drop: () => discard(edit),
      })),
    /** The new row is there at once, so that nothing is lost of what is typed while its card is being added. */
    add() {
      const id = crypto.randomUUID();
      rows.push({ id, cells: {}, fixed: [], why: "" });
      change(
        "add-entry",
        () => ({ kind }),
        ({ entry, cells }) => follow({ [id]: { id: entry, cells, fixed: [], why: "" } }, () => true),
      ).catch(tellRefusal);
    },
    /** Mending a cell of a refused change sends the rest of that again too. @param {Batch} batch */
    save(batch) {
      const cells = batch.cells.map(({ row, key, value }) => ({ entry: row.id, key, value, was: row.cells[key] }));
      /** @param {CellsRequest["cells"][number]} old */
      const isReplaced = (old) => cells.some(({ entry, key }) => entry === old.entry && key === old.key);
      const mended = own().filter((edit) => edit.refused && requestOf(edit).cells.some(isReplaced));
      const kept = mended.flatMap((edit) => requestOf(edit).cells).filter((old) => !isReplaced(old));
      mended.forEach(discard);
      const added = [...mended.flatMap((edit) => requestOf(edit).rows), ...batch.added];
      start({ kind, cells: [...kept, ...cells], rows: added }, batch.isByName);
    },
    /** @param {Row} row @param {string} key */
    cellAt(row, key) {
      const found = byCell.get(`${row.id} ${key}`);
      return { text: found?.cell.value ?? row.cells[key] ?? "", isRefused: Boolean(found?.edit.refused) };
    },
  };
}
