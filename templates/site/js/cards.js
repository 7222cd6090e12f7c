// Filters a kind's cards, and draws from them as from a shuffled deck.
// The filters are kept in the address, to be shared, and the cards drawn in the page's memory.
const { keepSettings, readSettings } = require("./addresses.js");
const { element, find, findAll } = require("./core.js");
const { fit } = require("./fit.js");
const { recall, remember } = require("./memory.js");
const { fill } = require("./wording.js");

/** @param {HTMLElement} page */
function open(page) {
  if (!page.querySelector(".filters")) return;
  const form = find(page, ".filters");
  const grid = find(page, ".cards");
  const cards = findAll(grid, ":scope > *");
  const selects = [...form.querySelectorAll("select")];
  const showAll = find(form, ".show-all");
  const draw = find(form, ".draw");
  const noMatch = page.querySelector(".no-match");
  const earlier = page.querySelector(".earlier");
  /** @param {number} position */
  const title = (position) => find(cards[position], ".card-title");
  /** The positions of the cards that pass the filters. @type {number[]} */
  let matching = [];
  /** The positions of the cards drawn since the last shuffle, in order. @type {number[]} */
  let hand = [];

  const chosen = () => selects.filter((select) => select.value);

  function filter() {
    const sets = chosen().map((select) => new Set(select.selectedOptions[0].dataset.cards?.split(" ").map(Number)));
    matching = [...cards.keys()].filter((position) => sets.every((set) => set.has(position)));
  }

  /** @returns {number[]} */
  function undrawn() {
    const copies = matching.flatMap((position) => Array(Number(cards[position].dataset.copies)).fill(position));
    const deck = copies.length ? copies : [...matching];
    for (const position of hand) deck.splice(deck.indexOf(position), 1);
    return deck;
  }

  function show() {
    const shown = new Set(hand.length ? hand.slice(-1) : matching);
    for (const [position, card] of cards.entries()) card.hidden = !shown.has(position);
    grid.classList.toggle("drawn", hand.length > 0);
    find(form, "[role=status]").textContent = hand.length
      ? fill(form.dataset.drawn ?? "", { name: title(hand[hand.length - 1]).textContent, count: undrawn().length })
      : fill(form.dataset.shown ?? "", { number: matching.length, count: cards.length });
    draw.toggleAttribute("disabled", !matching.length);
    showAll.hidden = shown.size === cards.length;
    noMatch?.toggleAttribute("hidden", matching.length > 0);
    if (earlier) {
      const before = hand.slice(0, -1).reverse();
      const links = before.map((position) => element("li", {}, ...title(position).cloneNode(true).childNodes));
      find(earlier, "ul").replaceChildren(...links);
      earlier.toggleAttribute("hidden", !before.length);
    }
    fit(grid);
  }

  /** @param {number[]} positions */
  function deal(positions) {
    hand = positions;
    remember("hand", { positions, names: positions.map((position) => title(position).textContent) });
    show();
  }

  function onFilter() {
    keepSettings(new URLSearchParams(chosen().map((select) => [select.dataset.field ?? "", select.value])));
    filter();
    deal([]);
  }

  form.onchange = onFilter;
  draw.onclick = () => {
    if (!undrawn().length) hand = [];
    const deck = undrawn();
    deal([...hand, deck[Math.floor(Math.random() * deck.length)]]);
    find(form, ".actions").scrollIntoView({ block: "start" });
  };
  showAll.onclick = () => {
    for (const select of selects) select.value = "";
    onFilter();
    draw.focus();
  };
  if (noMatch) find(noMatch, "button").onclick = showAll.onclick;

  for (const select of selects) {
    const wanted = readSettings().get(select.dataset.field ?? "");
    select.value = [...select.options].find((option) => option.value === wanted)?.value ?? "";
  }
  filter();
  // A new build may have moved the cards since they were drawn.
  const { positions, names } = recall("hand") ?? { positions: [], names: [] };
  const areSame = positions.every((one, at) => matching.includes(one) && title(one).textContent === names[at]);
  hand = areSame ? positions : [];
  show();
}

module.exports = { open };
