// The Print page shows the files for one paper: the one in its address, or else the one sold where the reader lives.
const { keepSettings, readSettings } = require("./addresses.js");
const { findAll } = require("./core.js");

const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE 419".split(" ");

function localPaper() {
  // The first of the reader's languages that names a country says where they are. A bare `en` does not.
  const regions = navigator.languages.map((tag) => tag.match(/-([A-Z]{2}|419)\b/i)?.[1].toUpperCase());
  return LETTER_REGIONS.includes(regions.find(Boolean) ?? "") ? "letter" : "a4";
}

/** @param {HTMLElement} page */
function open(page) {
  /** @type {HTMLInputElement[]} */
  const options = findAll(page, ".papers input");
  if (!options.length) return;

  /** @param {string} paper */
  function show(paper) {
    for (const option of options) option.checked = option.value === paper;
    for (const file of findAll(page, "[data-paper]")) file.hidden = file.dataset.paper !== paper;
    // A file that was not made for this paper is still offered, on the papers that it has.
    for (const file of findAll(page, ".files:not(:has(.file:not([hidden]))) > *")) file.hidden = false;
  }

  for (const option of options) {
    option.onchange = () => {
      keepSettings(new URLSearchParams({ paper: option.value }));
      show(option.value);
    };
  }
  const papers = options.map((option) => option.value);
  show([readSettings().get("paper") ?? "", localPaper()].find((paper) => papers.includes(paper)) ?? papers[0]);
}

module.exports = { open };
