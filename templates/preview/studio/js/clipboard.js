// Blocks of cells as spreadsheet programs put them on the clipboard: tabs between cells, and a line for each row.

// A cell is quoted only if it holds a tab or a new line, or in some programs a quote mark.
const CELL = /"((?:[^"]|"")*)"(?=[\t\n]|$)|[^\t\n]*/y;

/** @param {string} text @returns {string[][]} */
export function parseBlock(text) {
  const whole = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  /** @type {string[][]} */
  const rows = [[]];
  for (let at = 0; at <= whole.length; at = CELL.lastIndex + 1) {
    CELL.lastIndex = at;
    const [typed = "", inside] = CELL.exec(whole) ?? [];
    const isQuoted = inside !== undefined && /["\t\n]/.test(inside);
    rows.at(-1)?.push(isQuoted ? inside.replaceAll('""', '"') : typed);
    if (whole[CELL.lastIndex] === "\n") rows.push([]);
  }
  return rows;
}

/** @param {string[][]} rows */
export function formatBlock(rows) {
  /** @param {string} text */
  const cell = (text) => (/^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => row.map(cell).join("\t")).join("\n");
}
