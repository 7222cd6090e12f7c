// A link previews its target, and a rounded figure its fraction, on hover, focus or a first tap.
/** @typedef {HTMLAnchorElement | HTMLDataElement} Trigger */
const { pathOf } = require("./addresses.js");
const { element, find, findAll, targetOf } = require("./core.js");
const { fit } = require("./fit.js");
const { load } = require("./loading.js");
const { words } = require("./wording.js");

const HOVER_DELAY = 200;
const GAP = 8;
const popup = element("div", { className: "preview panel", id: "site:preview", hidden: true });
/** @type {Trigger | undefined} */
let trigger;
let timer = 0;
let isTouch = false;

/** @param {Trigger} source */
async function contents(source) {
  if (source instanceof HTMLDataElement) {
    const exactly = element("p", { className: "kicker" }, words.exactly);
    return [exactly, element("p", { className: "fraction" }, source.value)];
  }
  if (!(await load("assets/previews.js"))) return null;
  const preview = require("data/previews")[pathOf(source)];
  if (!preview) return null;
  return [
    element("p", { className: "kicker" }, preview.context),
    element("p", { className: "preview-title" }, preview.title),
    // This HTML was escaped when the site was built, as the pages were.
    element("div", { className: "preview-body", innerHTML: preview.html }),
  ];
}

/** @param {string} href */
function actions(href) {
  const close = element("button", { type: "button", className: "button", onclick: hide }, words.close);
  const follow = href ? [element("a", { className: "button main", href }, words.open)] : [];
  return element("p", { className: "actions" }, ...follow, close);
}

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.max(least, Math.min(value, most));

/** Under the link or over it, whichever has room between the bars. What does not fit scrolls. @param {Trigger} source */
function place(source) {
  const [box] = source.getClientRects();
  const [bar, tabs] = [".top", ".tabs"].map((selector) => document.querySelector(selector)?.getBoundingClientRect());
  const top = Math.max(0, bar?.bottom ?? 0) + GAP;
  const bottom = (tabs && tabs.top > top ? tabs.top : innerHeight) - GAP;
  const [above, below] = [box.top - GAP - top, bottom - box.bottom - GAP];
  const isAbove = popup.offsetHeight > below && above > below;
  popup.style.maxBlockSize = `${Math.min(isAbove ? above : below, bottom - top)}px`;
  const { offsetWidth: width, offsetHeight: height } = popup;
  popup.style.left = `${within(box.left, GAP, document.documentElement.clientWidth - width - GAP) + scrollX}px`;
  popup.style.top = `${within(isAbove ? box.top - GAP - height : box.bottom + GAP, top, bottom - height) + scrollY}px`;
}

/** @param {Trigger} source @param {boolean} asSheet At the foot of the screen, with buttons, for a tap. */
async function show(source, asSheet) {
  hide();
  trigger = source;
  const parts = await contents(source);
  if (trigger !== source || !source.getClientRects().length) return;
  const href = "href" in source ? source.href : "";
  if (!parts) return asSheet && location.assign(href);
  popup.replaceChildren(...parts, ...(asSheet ? [actions(href)] : []));
  popup.classList.toggle("sheet", asSheet);
  popup.setAttribute("role", asSheet ? "dialog" : "tooltip");
  popup.ariaLabel = asSheet ? source.textContent : null;
  popup.style.cssText = "";
  popup.hidden = false;
  find(document, "main").append(popup);
  source.setAttribute("aria-describedby", popup.id);
  fit(popup);
  if (!asSheet) place(source);
}

function hide() {
  clearTimeout(timer);
  trigger?.removeAttribute("aria-describedby");
  trigger = undefined;
  popup.hidden = true;
}

/** @param {() => void} action */
function soon(action) {
  clearTimeout(timer);
  timer = setTimeout(action, HOVER_DELAY);
}

/** @param {Event} event @returns {Trigger | null | undefined} */
const triggerOf = (event) => targetOf(event)?.closest("a.ref, data.number");

addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"));
addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse") return;
  const source = triggerOf(event);
  if (popup.contains(targetOf(event)) || (source && source === trigger)) clearTimeout(timer);
  else if (source) soon(() => show(source, false));
  else if (!popup.classList.contains("sheet") && trigger !== document.activeElement) soon(hide);
  else clearTimeout(timer);
});
addEventListener("focusin", (event) => {
  const source = triggerOf(event);
  // The page has yet to scroll to the link.
  if (source?.matches(":focus-visible") && !isTouch)
    requestAnimationFrame(() => document.activeElement === source && show(source, false));
});
addEventListener("focusout", (event) => {
  if (event.target === trigger && !isTouch && !popup.matches(":hover")) hide();
});
addEventListener("keydown", (event) => {
  isTouch = false;
  if (event.key === "Escape") hide();
});
addEventListener("click", (event) => {
  const source = triggerOf(event);
  if (source && isTouch && source !== trigger) {
    event.preventDefault();
    show(source, true);
  } else if (targetOf(event)?.closest("a") || !(source || popup.contains(targetOf(event)))) {
    hide();
  }
});

/** @param {HTMLElement} page */
function open(page) {
  hide();
  for (const number of findAll(page, "data.number")) {
    number.tabIndex = 0;
    number.removeAttribute("title");
  }
}

module.exports = { open };
