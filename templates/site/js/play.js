// Loads the scripts in play/ and their styles, on the page of a sheet or the list of them.
const { element, find, findAll } = require("./core.js");
const { load } = require("./loading.js");
const { words } = require("./wording.js");

const style = element("style");

/** @param {HTMLElement} page */
async function open(page) {
  for (const root of findAll(page, ".playing")) {
    if (!(await load(root.dataset.script ?? ""))) {
      find(root, ".playing-message").textContent = words["not-loaded"];
      return;
    }
    style.textContent ||= require("data/play").css;
    document.head.prepend(style);
    if (root.querySelector(".sheet")) require("./play/sheet.js").start(root);
    else require("./play/list.js").start(root);
  }
}

module.exports = { open };
