// The address says what is open, so that reload, Back and bookmarks work.
/** @import { Owner, Query } from "./types.js" */
import { useEffect } from "../vendor/htm-preact.js";
import { gameState, update } from "./store.js";

export const OWN = "/_preview/";

export function here() {
  const path = decodeURIComponent(location.pathname).slice(OWN.length);
  const query = Object.fromEntries(new URLSearchParams(location.search));
  if (path.endsWith(".html")) return { page: "proofs", name: path.replace(/\.html$/, ""), query };
  const [page, ...rest] = path.split("/");
  return { page, name: rest.join("/"), query };
}

/** @param {string} path @param {Query} query */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  const search = new URLSearchParams(given).toString();
  return OWN + encodeURI(path) + (search && `?${search}`);
}

/** @param {string} kind @param {string} [entry] */
export const toCard = (kind, entry) => withQuery(`cards/${kind}`, { entry });
/** @param {string} name @param {Query} [query] */
export const toLayout = (name, query) => withQuery(`layouts/${name}`, query);
/** @param {string} stem @param {string} [paper] */
export const toProof = (stem, paper) => withQuery(`${stem}.html`, { paper });
/** @param {string} deck @param {string} [by] */
export const toBalance = (deck, by) => withQuery(`balance/${deck}`, { by });
/** @param {string} file @param {number} [line] @param {number} [column] */
export const toFile = (file, line, column) => withQuery("write/", { file, line, column });
/** @param {Owner} [owner] */
export const toOwner = ({ kind, entry, layout, box } = {}) =>
  kind ? toCard(kind, entry) : layout ? toLayout(layout, { box }) : "";

/** @param {string} address */
export function go(address, { replace = false } = {}) {
  if (address !== location.pathname + location.search)
    history[replace ? "replaceState" : "pushState"](null, "", address);
  update();
}

/** @param {string} [name] */
export function useTitle(name) {
  useEffect(() => {
    document.title = [name, gameState().title, "Studio"].filter(Boolean).join(" · ");
  });
}

/** The element that an event happened in, if any. @param {Event} event */
export const targetOf = (event) => (event.target instanceof Element ? event.target : null);

addEventListener("popstate", () => update());
addEventListener("click", (event) => {
  const link = targetOf(event)?.closest(`a[href^="${OWN}"]`);
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.getAttribute("href") ?? OWN);
});
