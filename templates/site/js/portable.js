// Prose that the build wrote for use on any page, with PortableHtml in outputs/site/prose.py.
const { hrefOf } = require("./addresses.js");
const { element } = require("./core.js");

/** @param {"div" | "small"} tag @param {string} className @param {string} html Escaped when the site was built. */
function portable(tag, className, html) {
  const made = element(tag, { className, innerHTML: html });
  for (const link of made.querySelectorAll("a")) if (link.dataset.path) link.href = hrefOf(link.dataset.path);
  return made;
}

module.exports = { portable };
