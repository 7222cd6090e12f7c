// The search box. The index, and results.js which shows what it finds, are loaded when the box is first used.
/** @import { Result } from "./ranking.js" */
const { find, findAll, targetOf } = require("./core.js");
const { load } = require("./loading.js");
const { recall, remember } = require("./memory.js");
const { fill, words } = require("./wording.js");

const SCRIPT = "assets/search.js";
const RESULTS_AT_ONCE = 12;
const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox])";
const form = find(document, ".search");
/** @type {HTMLInputElement} */
const input = find(form, "input");
const panel = find(form, ".results");
const list = find(panel, "[role=listbox]");
const options = () => findAll(list, ":scope > *");
let chosen = 0;

// The question stays with the page that is left, so that Back finds it there.
function onLeave() {
  remember("question", input.value);
  show(false);
  input.blur();
}

/** Lists the next few results, and after them a way to the rest. @param {Result[]} results @param {number} from */
function extend(results, from) {
  const { moreOption, resultOption } = require("./results.js");
  const to = from + RESULTS_AT_ONCE;
  const added = results.slice(from, to).map((one, number) => resultOption(one, from + number, onLeave));
  const showMore = () => {
    extend(results, to);
    choose(to);
  };
  if (to < results.length) added.push(moreOption(to, results.length - to, showMore));
  list.replaceChildren(...options().slice(0, from), ...added);
}

/** @param {number} number */
function choose(number) {
  const all = options();
  chosen = (number + all.length) % all.length || 0;
  for (const [at, one] of all.entries()) one.setAttribute("aria-selected", String(at === chosen));
  if (!all.length) return input.removeAttribute("aria-activedescendant");
  input.setAttribute("aria-activedescendant", all[chosen].id);
  all[chosen].scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isShown */
function show(isShown) {
  panel.hidden = !isShown;
  input.setAttribute("aria-expanded", String(isShown && list.children.length > 0));
  if (!isShown) input.removeAttribute("aria-activedescendant");
}

async function update() {
  const isLoaded = await load(SCRIPT);
  const query = input.value.trim().slice(0, 200);
  const results = isLoaded ? require("./results.js").resultsFor(query) : [];
  if (isLoaded) extend(results, 0);
  list.hidden = !results.length;
  const count = results.length ? fill(words["result-count"], { count: results.length }) : words["no-results"];
  find(panel, "[role=status]").textContent = isLoaded ? count : words["not-loaded"];
  show(Boolean(query) && document.activeElement === input);
  if (!panel.hidden) choose(0);
}

input.addEventListener("focus", update);
input.addEventListener("input", update);
input.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && !panel.hidden) {
    event.preventDefault();
    choose(chosen + step);
  } else if (event.key === "Escape") {
    show(false);
    input.blur();
  }
});
// The list outlasts the focus, since putting a phone's keyboard away takes that too.
for (const type of ["focusin", "pointerdown"]) {
  addEventListener(type, (event) => form.contains(targetOf(event)) || show(false));
}
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await load(SCRIPT); // Enter may come before the index does. The results that are waiting for it are shown first.
  options()[chosen]?.click();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || targetOf(event)?.matches(TYPED_IN)) return;
  event.preventDefault();
  input.focus();
  input.select();
});

function open() {
  if (document.activeElement !== input) input.value = recall("question") ?? "";
}

module.exports = { open };
