// Every feature of a page. Each one's `open` is called in this order whenever a page is shown.
const { find } = require("./core.js");

const FEATURES = [
  require("./fit.js"), // First, so that what scrolls to a place finds it where it will stay.
  require("./search.js"),
  require("./marks.js"),
  require("./previews.js"),
  require("./cards.js"),
  require("./odds.js"),
  require("./throwing.js"),
  require("./paper.js"),
  require("./play.js"),
  require("./languages.js"),
];

// Following the skip link would make a new entry in the history, which remembers nothing.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  find(document, "main").focus();
});

/** @param {HTMLElement} page */
function openPage(page) {
  for (const feature of FEATURES) feature.open(page);
}

module.exports = { openPage };
