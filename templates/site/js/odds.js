// Loads the scripts that show odds, on the page of a roll or of an entry that has dice.
const { find, findAll } = require("./core.js");
const { load } = require("./loading.js");
const { rollButton } = require("./throwing.js");
const { words } = require("./wording.js");

/**
 * Starts the panel that site/pool-panel.html writes. Gives null, and says so in it, if its scripts do not load.
 * @param {HTMLElement} holder
 * @param {{ onThrow?: () => void }} options
 */
async function poolPanel(holder, { onThrow } = {}) {
  const { tools = "", pools = "" } = holder.dataset;
  const loaded = await Promise.all([load(tools), load(pools)]);
  if (loaded.every(Boolean)) return new (require("./dice/panel.js").Panel)(holder, onThrow);
  find(holder, ":scope > .problem").textContent = words["not-loaded"];
  return null;
}

/** @param {HTMLElement} page */
async function open(page) {
  for (const explorer of findAll(page, ".explorer:not(:has(form)):has(.throw)")) {
    rollButton(explorer)(explorer.dataset.roll ?? "", {});
  }
  for (const explorer of findAll(page, ".explorer:has(form)")) {
    load(explorer.dataset.script ?? ""); // The explorer will ask for its answers, so fetch them meanwhile.
    if (await load("assets/explorer.js")) require("./explorer.js").start(explorer);
    else find(explorer, ".answers > .problem").textContent = words["not-loaded"];
  }
  for (const section of findAll(page, ".ticking")) {
    const panel = await poolPanel(find(section, ".pool-panel"));
    if (panel) require("./dice/ticks.js").start(section, panel);
  }
}

module.exports = { open, poolPanel };
