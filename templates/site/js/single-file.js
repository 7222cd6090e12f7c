// Starts the single file, which shows one page at a time: the one that the address names.
const { addressedElement } = require("./addresses.js");
const { find, findAll } = require("./core.js");
const { openPage } = require("./features.js");
const { recall, remember } = require("./memory.js");

const home = find(document, ".page");
const gameTitle = document.title;
/** @type {HTMLElement | undefined} */
let current;
let timer = 0;

/** @param {string} selector @param {(link: HTMLAnchorElement) => boolean} isCurrent */
function markCurrent(selector, isCurrent) {
  /** @type {HTMLAnchorElement[]} */
  const links = findAll(document, selector);
  for (const link of links) link.ariaCurrent = isCurrent(link) ? "true" : null;
}

function route() {
  clearTimeout(timer);
  const target = addressedElement();
  /** @type {HTMLElement} */
  const page = target?.closest(".page") ?? home;
  const isNew = current && page !== current;
  current?.classList.remove("current");
  current = page;
  page.classList.add("current");
  document.title = page === home ? gameTitle : `${page.dataset.title} · ${gameTitle}`;
  markCurrent(".tabs a", (link) => link.dataset.tab === page.dataset.tab);
  markCurrent(".side a", (link) => link.hash === `#${page.dataset.listed}`);
  openPage(page);
  if (isNew) find(document, "main").focus({ preventScroll: true });
  const scrolled = recall("scrolled");
  const settle = () =>
    scrolled === undefined && target && target !== page ? target.scrollIntoView() : scrollTo(0, scrolled ?? 0);
  settle();
  // Fonts that are still loading will move everything.
  if (document.fonts.status === "loading") document.fonts.ready.then(() => current === page && settle());
}

// A browser would restore the scroll before the page is shown, so each entry in the history keeps its own.
const keepPlace = () => remember("scrolled", scrollY);
history.scrollRestoration = "manual";
addEventListener("click", keepPlace, true);
addEventListener("beforeunload", keepPlace);
addEventListener("scroll", () => {
  clearTimeout(timer);
  timer = setTimeout(keepPlace, 150);
});

document.documentElement.classList.add("routed");
addEventListener("popstate", route);
route();
