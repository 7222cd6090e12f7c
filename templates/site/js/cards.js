// Filters a kind's cards, and draws from them as from a shuffled deck.
// The filters are kept in the address, to be shared. The hand is kept for as long as the browser's tab is open.
const { keepSettings, readSettings } = require("./addresses.js");
const { element, find, findAll } = require("./core.js");
const { fit } = require("./fit.js");
const { randomBelow } = require("./random.js");
const { fill } = require("./wording.js");

/**
 * @typedef {object} Kept
 * @property {string[]} cards The link of each card drawn, in order. Unlike its position, that outlasts a new build.
 * @property {string | null} filters Those in use, if the latest card was on show.
 */

/** Stands in for the browser's storage, where that is refused. @type {Map<string, Kept>} */
const unstored = new Map();

/** @param {string} key @returns {Kept} */
function recallHand(key) {
  const none = { cards: [], filters: null };
  try {
    return unstored.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "null") ?? none;
  } catch {
    return none;
  }
}

/** @param {string} key @param {Kept} kept */
function keepHand(key, kept) {
  try {
    sessionStorage.setItem(key, JSON.stringify(kept));
  } catch {
    unstored.set(key, kept);
  }
}

/** @param {HTMLElement} page */
function open(page) {
  if (!page.querySelector(".filters")) return;
  const key = `rulepress hand ${location.pathname} ${page.id}`;
  const form = find(page, ".filters");
  const grid = find(page, ".cards");
  const cards = findAll(grid, ":scope > *");
  const selects = [...form.querySelectorAll("select")];
  const showAll = find(form, ".show-all");
  const draw = find(form, ".draw");
  const putBack = form.querySelector(".put-back");
  const noMatch = page.querySelector(".no-match");
  const earlier = page.querySelector(".earlier");
  /** @param {number} position */
  const title = (position) => find(cards[position], ".card-title");
  const links = cards.map((_, position) => title(position).querySelector("a")?.getAttribute("href") ?? `${position}`);
  /** The positions of the cards that pass the filters. @type {number[]} */
  let matching = [];
  /** The positions of the cards drawn and not put back, in order. @type {number[]} */
  let hand = [];
  /** Whether the latest card is shown, in place of all that match. */
  let showsLatest = false;

  const chosen = () => selects.filter((select) => select.value);
  const settings = () => new URLSearchParams(chosen().map((select) => [select.dataset.field ?? "", select.value]));

  function filter() {
    const sets = chosen().map((select) => new Set(select.selectedOptions[0].dataset.cards?.split(" ").map(Number)));
    matching = [...cards.keys()].filter((position) => sets.every((set) => set.has(position)));
  }

  /** @returns {number[]} */
  function undrawn() {
    const copies = matching.flatMap((position) => Array(Number(cards[position].dataset.copies)).fill(position));
    const deck = copies.length ? copies : [...matching];
    for (const position of hand) if (deck.includes(position)) deck.splice(deck.indexOf(position), 1);
    return deck;
  }

  function show() {
    const shown = new Set(showsLatest ? hand.slice(-1) : matching);
    const left = undrawn().length;
    for (const [position, card] of cards.entries()) card.hidden = !shown.has(position);
    grid.classList.toggle("drawn", showsLatest);
    find(form, "[role=status]").textContent = showsLatest
      ? fill(form.dataset.drawn ?? "", { name: title(hand[hand.length - 1]).textContent, count: left })
      : fill(form.dataset.shown ?? "", { number: matching.length, count: cards.length });
    draw.toggleAttribute("disabled", !matching.length);
    draw.textContent = (matching.length && !left ? draw.dataset.again : draw.dataset.usual) ?? draw.textContent;
    showAll.hidden = shown.size === cards.length;
    putBack?.toggleAttribute("hidden", !hand.length);
    noMatch?.toggleAttribute("hidden", matching.length > 0);
    if (earlier) {
      const others = (showsLatest ? hand.slice(0, -1) : hand).toReversed();
      const items = others.map((position) => element("li", {}, ...title(position).cloneNode(true).childNodes));
      find(earlier, "ul").replaceChildren(...items);
      const heading = find(earlier, ".kicker");
      heading.textContent = (showsLatest ? heading.dataset.usual : heading.dataset.all) ?? heading.textContent;
      earlier.toggleAttribute("hidden", !others.length);
      // Below a long list of cards, the hand would seem to be gone.
      if (showsLatest) grid.after(earlier);
      else grid.before(earlier);
    }
    fit(grid);
  }

  /** @param {number[]} positions @param {boolean} isDrawing */
  function setHand(positions, isDrawing) {
    [hand, showsLatest] = [positions, isDrawing];
    keepHand(key, { cards: hand.map((position) => links[position]), filters: isDrawing ? String(settings()) : null });
    show();
  }

  function onFilter() {
    keepSettings(settings());
    filter();
    setHand(hand, false);
  }

  form.onchange = onFilter;
  draw.onclick = () => {
    if (!undrawn().length) hand = hand.filter((position) => !matching.includes(position));
    const deck = undrawn();
    setHand([...hand, deck[randomBelow(deck.length)]], true);
    find(form, ".actions").scrollIntoView({ block: "start" });
  };
  showAll.onclick = () => {
    for (const select of selects) select.value = "";
    onFilter();
    draw.focus();
  };
  if (putBack instanceof HTMLElement) {
    putBack.onclick = () => {
      setHand([], false);
      draw.focus();
    };
  }
  if (noMatch) find(noMatch, "button").onclick = showAll.onclick;

  const kept = recallHand(key);
  hand = kept.cards.map((link) => links.indexOf(link)).filter((position) => position >= 0);
  // A link to the page has no filters, so it returns to those that the hand was drawn with.
  const isReturn = !String(readSettings()) && hand.length > 0;
  const wanted = isReturn ? new URLSearchParams(kept.filters ?? "") : readSettings();
  for (const select of selects) {
    const value = wanted.get(select.dataset.field ?? "");
    select.value = [...select.options].find((option) => option.value === value)?.value ?? "";
  }
  if (isReturn) keepSettings(settings());
  filter();
  showsLatest = hand.length > 0 && kept.filters === String(settings());
  show();
}

module.exports = { open };
