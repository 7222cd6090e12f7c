// Fits a page to a narrow screen, where style sheets alone cannot tell what is too wide.
const { findAll, targetOf } = require("./core.js");

const HEADINGS = "h1, h2, h3, h4, .block-title, .preview-title, .chapter-link, .tile-name";
const SMALLEST = 0.55;
/** @type {HTMLElement | undefined} */
let current;
let width = innerWidth;

/** A heading shrinks until its longest word fits on a line. Past that, the word breaks. @param {HTMLElement[]} headings */
function shrink(headings) {
  for (const heading of headings) {
    heading.style.removeProperty("font-size");
    heading.classList.add("unbroken");
  }
  /** @param {Element} heading */
  const isTooWide = (heading) => heading.scrollWidth > heading.clientWidth;
  let tooWide = headings.filter(isTooWide).map((heading) => ({ heading, size: getComputedStyle(heading).fontSize }));
  for (let scale = 0.92; tooWide.length && scale > SMALLEST; scale *= 0.92) {
    for (const { heading, size } of tooWide) heading.style.fontSize = `calc(${size} * ${scale})`;
    tooWide = tooWide.filter(({ heading }) => isTooWide(heading));
  }
  for (const heading of headings) heading.classList.remove("unbroken");
}

/** Gives each cell its column's heading, to be shown when the rows are stacked. @param {HTMLTableElement} table */
function labelCells(table) {
  const headings = [...(table.tHead?.rows ?? [])].at(-1)?.cells ?? [];
  const names = [...headings].flatMap((cell) => Array(cell.colSpan).fill(cell.textContent.trim()));
  /** @type {HTMLTableCellElement[]} */
  const cells = findAll(table, ":scope > tbody > tr > td");
  for (const cell of cells) cell.dataset.label ??= names[cell.cellIndex] ?? "";
}

/** A wide table is set tighter. If that is not enough, each row becomes labelled lines. @param {Element[]} holders */
function narrow(holders) {
  /** @param {Element} holder */
  const overflows = (holder) => holder.scrollWidth > holder.clientWidth + 1;
  for (const holder of holders) holder.classList.remove("tight", "stacked");
  const tight = holders.filter(overflows);
  for (const holder of tight) holder.classList.add("tight");
  for (const holder of tight.filter(overflows)) {
    labelCells(holder.getElementsByTagName("table")[0]);
    holder.classList.replace("tight", "stacked");
  }
}

/** @param {Element | null} [part] */
function fit(part) {
  if (!part) return;
  // A card with a layout has fitted its own words.
  shrink(findAll(part, HEADINGS).filter((heading) => !heading.closest(".layout")));
  narrow(findAll(part, ".wide:has(table)"));
}

/** @param {HTMLElement} page */
function open(page) {
  current = page;
  fit(page);
}

document.fonts.addEventListener("loadingdone", () => fit(current));
addEventListener("toggle", (event) => fit(targetOf(event)), true);
addEventListener("resize", () => {
  if (width !== innerWidth) fit(current);
  width = innerWidth;
});

module.exports = { fit, open };
