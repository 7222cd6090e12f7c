// An entry's page: ticking its dice builds the pool that the panel rolls.
const { readSettings, updateSettings } = require("../addresses.js");
const { find } = require("../core.js");
const { chosenTicks, followTicks } = require("./goes-with.js");
const { poolsIn, tickFromAddress } = require("./panel.js");

/** @param {HTMLElement} section @param {InstanceType<typeof import("./panel.js")["Panel"]>} panel */
function start(section, panel) {
  const form = find(section, "form");
  const ticks = find(form, ".ticks");
  /** @type {HTMLInputElement} */
  const typed = find(form, ".pool");
  const settings = readSettings();
  const unknown = tickFromAddress(ticks, settings.get("tick"));
  typed.value = settings.get("dice") ?? "";
  followTicks(ticks);
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    updateSettings({ tick: String(chosenTicks(ticks)), dice: typed.value || null });
    panel.unknown = "";
    panel.show(poolsIn(ticks, typed));
  };
  find(form, ".own").removeAttribute("disabled");
  panel.unknown ||= unknown;
  panel.show(poolsIn(ticks, typed));
  panel.revealIfShared(["tick", "dice"]);
}

module.exports = { start };
