// The game's search index, and its results as options for the list under the search box.
/** @import { Result } from "./ranking.js" */
const { language, places } = require("data/search");
const { hrefOf, isSingleFile } = require("./addresses.js");
const { element } = require("./core.js");
const { Index } = require("./ranking.js");
const { fold, marked, placedWords, squashed } = require("./text.js");
const { fill, words } = require("./wording.js");

const LONGEST_ANSWER = 480;
const MOST_MARKED = 40;
const searchIndex = new Index(places, language);

/** @param {string} query */
const resultsFor = (query) => (query ? searchIndex.find(query) : []);

/**
 * Cuts a very long answer down to what is round the first word found.
 * @param {string} text
 * @param {Set<string>} wanted
 */
function excerpt(text, wanted) {
  if (text.length <= LONGEST_ANSWER) return text;
  const first = placedWords(text).find(({ word }) => wanted.has(fold(word)))?.index ?? 0;
  const from = Math.min(first - LONGEST_ANSWER / 4, text.length - LONGEST_ANSWER);
  const start = from > 0 ? Math.min(first, text.indexOf(" ", from) + 1 || from) : 0;
  const end = start + LONGEST_ANSWER;
  const rest = end < text.length ? `${text.slice(start, end).replace(/ \S*$/, "")}…` : text.slice(start);
  return (start ? "…" : "") + rest;
}

/**
 * @param {number} number
 * @param {Partial<HTMLAnchorElement>} properties
 * @param {(Node | string)[]} children
 */
function option(number, properties, ...children) {
  const link = element("a", { id: `site:result-${number}`, tabIndex: -1, ...properties }, ...children);
  link.setAttribute("role", "option");
  return link;
}

/**
 * Following it adds the words that were found to the address, for marks.js.
 * @param {Result} result
 * @param {number} number Its position in the list.
 * @param {() => void} onLeave Called just before this page is left for the result's.
 */
function resultOption({ place, answer }, number, onLeave) {
  const { text, onPage, wanted } = answer();
  const facts = place.facts.flatMap((fact) => [element("strong", {}, ...marked(fact, wanted)), " "]);
  const link = option(
    number,
    { href: hrefOf(place.address) },
    element("b", {}, ...marked(place.title, wanted)),
    " ",
    element("small", {}, place.context),
    element("span", {}, ...facts, ...marked(excerpt(text, wanted), wanted)),
  );
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const address = new URL(link.href);
    const marks = { _mark: [...wanted].slice(0, MOST_MARKED).join(" "), _at: squashed(onPage).slice(0, 24) };
    address[isSingleFile ? "hash" : "search"] += `?${new URLSearchParams(marks)}`;
    onLeave();
    location.assign(address);
  };
  return link;
}

/**
 * @param {number} number Its position in the list.
 * @param {number} count How many results are still to be listed.
 * @param {() => void} onclick
 */
const moreOption = (number, count, onclick) =>
  option(number, { className: "more", onclick }, fill(words["more-results"], { count }));

module.exports = { moreOption, resultOption, resultsFor };
