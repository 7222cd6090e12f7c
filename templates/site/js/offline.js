// Keeps the site on the device once it has been visited, and says so. A site opened from disk is there already.
const { hrefOf, root } = require("./addresses.js");
const { element, find, findAll, targetOf } = require("./core.js");
const { fill, words } = require("./wording.js");

const workers = navigator.serviceWorker;
const WORKER = hrefOf("sw.js");
const isOurs = () => workers.controller?.scriptURL === WORKER;

/** @param {string} text */
function setStatus(text) {
  for (const line of findAll(document, ".stored")) line.textContent = text;
  for (const part of findAll(document, ".if-stored")) part.hidden = false;
}

/**
 * @typedef {object} Report What the worker answers, once it has tried again for the files that it lacks.
 * @property {string[]} missing
 * @property {boolean} hasOlder An older build's copy is shown when there is no signal.
 * @property {boolean} isCutOff There is no signal.
 * @property {boolean} isReplaced The older copy has just been replaced.
 */

/** @param {string} className @param {string} text @param {Element} action */
function announce(className, text, action) {
  document.querySelector(".notice")?.remove();
  const notice = element("p", { className: `notice panel ${className}` }, text, action);
  notice.setAttribute("role", "status");
  find(document, "main").append(notice);
  return notice;
}

function offerReload() {
  const reload = element("button", { className: "button main", onclick: () => location.reload() }, words.reload);
  announce("updated", words.updated, reload);
}

function warnOfOlderRules() {
  const close = element("button", { className: "button" }, words.close);
  const notice = announce("older", words["older-rules"], close);
  close.onclick = () => notice.remove();
}

// Each language has a worker of its own. Without it, the switch would lead nowhere when there is no signal.
function storeOtherLanguages() {
  /** @type {HTMLAnchorElement[]} */
  const links = findAll(document, ".languages a");
  const own = links.find((link) => link.hasAttribute("aria-current"));
  if (!own || navigator.connection?.saveData) return;
  const page = own.pathname.slice(root.pathname.length);
  for (const link of links.filter((one) => one !== own)) {
    workers.register(`${link.pathname.slice(0, -page.length)}sw.js`, { updateViaCache: "none" }).catch(() => {});
  }
}

async function register() {
  if (isOurs()) workers.controller?.postMessage("missing");
  else setStatus(words.storing);
  const failed = () => isOurs() || setStatus(words["not-stored"]);
  try {
    const registration = await workers.register(WORKER, { updateViaCache: "none" });
    const { active, installing } = registration;
    if (!active) installing?.addEventListener("statechange", () => installing.state === "redundant" && failed());
    // A forced reload goes round the worker, which is there all the same.
    else if (!isOurs()) active.postMessage("missing");
    if (active) await registration.update().catch(() => {});
  } catch {
    failed(); // There is no signal, or the host forbids workers. The site carries on as it is.
  }
}

function followWorker() {
  let isFromCache = isOurs();
  let isNewlyStored = false;

  workers.addEventListener("message", (/** @type {MessageEvent<Report>} */ { data }) => {
    const count = data.missing.length;
    const text = count ? fill(words[data.hasOlder ? "stored-older" : "stored-partly"], { count }) : words.stored;
    setStatus(text);
    if (data.hasOlder && data.isCutOff) warnOfOlderRules();
    if (data.isReplaced) offerReload();
    storeOtherLanguages();
    if (!isNewlyStored) return;
    isNewlyStored = false;
    const more = element("a", { href: hrefOf("downloads.html#no-signal") }, words["keep-stored"]);
    const notice = announce("ready", text, more);
    setTimeout(() => notice.matches(":hover, :focus-within") || notice.remove(), 8000);
    addEventListener("pointerdown", (event) => notice.contains(targetOf(event)) || notice.remove());
  });
  workers.startMessages();

  workers.addEventListener("controllerchange", () => {
    if (!isOurs()) return;
    if (isFromCache) offerReload();
    setStatus(words.storing);
    isNewlyStored = !isFromCache;
    isFromCache = true;
    workers.controller?.postMessage("missing");
  });
}

if (location.protocol.startsWith("http")) {
  document.head.append(element("link", { rel: "manifest", href: hrefOf("manifest.webmanifest") }));
  if (workers) {
    followWorker();
    addEventListener("load", register);
  }
}
