const { element, find, findAll } = require("./core.js");
const { localNumber } = require("./wording.js");

/**
 * Writes a chance or a mean into a table's cell, with its fraction and its bar.
 * @param {Element} cell @param {import("./types.js").Figure} figure
 */
function setFigure(cell, { text, exact, length }) {
  find(cell, "b").textContent = localNumber(text);
  const [above, below] = exact.split("/");
  find(cell, "small").replaceChildren(...(below ? [`${above}/`, element("wbr"), below] : []));
  for (const bar of findAll(cell, ".meter span")) bar.style.width = `${length}%`;
}

module.exports = { setFigure };
