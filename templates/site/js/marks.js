// Marks the words that a search found, on the page that it led to.
// They arrive in the address as `_mark`, and the first letters of the answer as `_at`.
const { addressedElement, keepSettings, readSettings } = require("./addresses.js");
const { element, findAll } = require("./core.js");
const { recall, remember } = require("./memory.js");
const { marked, squashed } = require("./text.js");

const BLOCKS = "p, li, tr, dd, h1, h2, h3, h4, h5, h6";
const NEVER_MARKED = "nav, form, svg, .crumb, .mentions, .kicker, .spoken";
/** @type {Element[]} */
let marks = [];

/** The row or the section that the address names, or else the whole page. @param {Element} page */
function region(page) {
  const target = addressedElement();
  if (!target || target === page || !page.contains(target)) return [page];
  /** @type {Element[]} */
  const parts = [target];
  if (!target.matches("h2, h3, h4, h5, h6")) return parts;
  for (let next = target.nextElementSibling; next && !next.matches(":has(> .self)"); next = next.nextElementSibling) {
    parts.push(next);
  }
  return parts;
}

/** @param {Element} part @param {Set<string>} wanted */
function mark(part, wanted) {
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts.filter((one) => !one.parentElement?.closest(NEVER_MARKED))) {
    const pieces = marked(text.data, wanted);
    if (pieces.length === 1) continue;
    // One element stands in for the text, so that a flex or grid box has as many items as before.
    const whole = element("span", {}, ...pieces);
    text.replaceWith(whole);
    marks.push(whole);
  }
}

/** Scrolls to the sentence that the result showed. @param {Element[]} parts @param {string} opening */
function reveal(parts, opening) {
  const blocks = parts.flatMap((part) => [part, ...findAll(part, BLOCKS)]).filter((one) => one.matches(BLOCKS));
  const holders = blocks.filter((one) => squashed(one.textContent).includes(opening));
  // The row for a number may have none of the words: 4 is in 3–5.
  const answer = holders.find((one) => one.querySelector("mark")) ?? holders[0];
  if (!answer) return;
  const wanted = answer.querySelector("mark") ? findAll(answer, "mark") : [answer];
  if (wanted.some((one) => one.getBoundingClientRect().bottom > innerHeight - 80)) {
    answer.scrollIntoView({ block: "center" });
  }
}

/** @param {HTMLElement} page */
function open(page) {
  for (const whole of marks) whole.replaceWith(whole.textContent);
  marks = [];
  const settings = readSettings();
  const [arrived, opening] = [settings.get("_mark"), settings.get("_at")];
  if (arrived !== null) {
    // The address that a reader sees, and may share, is the plain one.
    settings.delete("_mark");
    settings.delete("_at");
    keepSettings(settings);
    remember("marked", arrived);
  }
  const wanted = recall("marked");
  const parts = region(page);
  if (wanted) for (const part of parts) mark(part, new Set(wanted.split(" ")));
  if (!opening) return;
  const settled = () => document.fonts.ready.then(() => requestAnimationFrame(() => reveal(parts, opening)));
  if (document.readyState === "complete") settled();
  else addEventListener("load", settled);
}

module.exports = { open };
