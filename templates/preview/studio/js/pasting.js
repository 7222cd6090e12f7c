// Says which cards and fields a block that is pasted into a table is for.
/** @import { Batch, Column, Row } from "./shaping.js" */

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

/**
 * Each line's values by their keys. Throws a refusal if one would have no field.
 * @param {string[][]} block
 * @param {Column[]} all
 * @param {Column[]} under The columns from the cursor on, for a block with no headings.
 * @returns {Batch["added"]}
 */
export function recordsOf(block, all, under) {
  const named = headed(block, all);
  const lines = named ? block.slice(1) : block;
  const targets = named ?? under;
  const stray = lines.flatMap((line) => line.flatMap((text, index) => (text && !targets[index] ? [index] : [])))[0];
  if (stray !== undefined) {
    const message = named ? `there is no field \`${block[0][stray]}\`` : "this has more columns than there is room for";
    throw { message, hint: "Nothing was pasted. Add a field for it, or copy fewer columns." };
  }
  return lines.map((line) =>
    Object.fromEntries(line.flatMap((text, index) => (targets[index] ? [[targets[index].name, text]] : []))),
  );
}

/** @param {string | undefined} name */
const plainName = (name = "") => name.trim().toLowerCase();

/** @param {Batch["added"][number]} record @param {Row | undefined} row */
const isNamed = (record, row) => Boolean(record.name) && plainName(record.name) === plainName(row?.cells.name);

/**
 * The card that each record has the name of, if any. Of several, it is the one with most of its values, or the first.
 * @param {Batch["added"]} records @param {Row[]} all
 */
function namesakes(records, all) {
  const free = new Set(all);
  return records.map((record) => {
    /** @param {Row} row */
    const likeness = (row) => Object.keys(record).filter((key) => record[key] === (row.cells[key] ?? "")).length;
    const [row] = [...free].filter((one) => isNamed(record, one)).sort((a, b) => likeness(b) - likeness(a));
    free.delete(row);
    return row;
  });
}

/**
 * Records replace the rows `under` them, from the cursor down. But if they name cards that are in other rows, each goes
 * to the card of its name, since a card's links, its secrecy and its other columns would not move with the name.
 * @param {Batch["added"]} records @param {Row[]} all @param {Row[]} under
 * @returns {Batch}
 */
export function pasted(records, all, under) {
  const inPlace = new Set(under.filter((row, number) => records[number] && isNamed(records[number], row)));
  const isByName = records.some(
    (record, number) => !inPlace.has(under[number]) && all.some((row) => !inPlace.has(row) && isNamed(record, row)),
  );
  const targets = isByName ? namesakes(records, all) : under;
  const cells = records.flatMap((record, number) => {
    const row = targets[number];
    return row ? Object.entries(record).map(([key, value]) => ({ row, key, value })) : [];
  });
  const added = records.filter((record, number) => !targets[number] && Object.values(record).some(Boolean));
  return { cells, added, isByName };
}
