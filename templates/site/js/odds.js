// Loads the scripts that show odds, on the page of a roll that has inputs or of an entry that has dice.
const { find, findAll } = require("./core.js");
const { load } = require("./loading.js");
const { words } = require("./wording.js");

/** @param {HTMLElement} page */
async function open(page) {
  for (const explorer of findAll(page, ".explorer:has(form)")) {
    load(explorer.dataset.script ?? ""); // The explorer will ask for its answers, so fetch them meanwhile.
    if (await load("assets/explorer.js")) require("./explorer.js").start(explorer);
    else find(explorer, ".problem").textContent = words["not-loaded"];
  }
  for (const section of findAll(page, ".ticking")) {
    const { tools = "", pools = "" } = section.dataset;
    const loaded = await Promise.all([load(tools), load(pools)]);
    if (loaded.every(Boolean)) require("./dice/ticks.js").start(section);
    else find(section, ".problem").textContent = words["not-loaded"];
  }
}

module.exports = { open };
