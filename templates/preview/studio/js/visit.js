// Which card the form belongs to, as cards are chosen, added and renamed.
/** @import { Entry, KindView, View } from "./types.js" */
import { useEffect, useRef } from "../vendor/htm-preact.js";
import { go, toCard } from "./address.js";
import { change } from "./server.js";
import { tellRefusal } from "./store.js";
import { unsavedEdits } from "./unsaved.js";

/**
 * An entry in a spreadsheet takes its id from its name. The form must outlast a renaming, so it belongs to a
 * `visit`, whose `id` follows the entry. A new card's form is there before the card, showing `early`, so that
 * nothing is lost of what is typed meanwhile.
 * @param {string} kind
 * @param {string | undefined} wanted
 * @param {View<KindView>} view
 */
export function useVisit(kind, wanted, { data, query, isBehind }) {
  /** @type {{ current: { key: number, id: string, number: number, early?: Entry } }} */
  const last = useRef({ key: 0, id: "", number: 0 });
  const id = data?.entry?.id;
  if (last.current.early?.id && !(isBehind && wanted === last.current.id)) last.current.early = undefined;
  if (id && id !== last.current.id && query?.entry === wanted && !last.current.early)
    last.current = { key: last.current.key + 1, id, number: 0 };
  if (data && id === last.current.id) last.current.number = data.entries.findIndex((one) => one.id === id);
  useEffect(() => {
    const near = data?.entries[Math.min(last.current.number, data.entries.length - 1)];
    if (near && !isBehind && id !== wanted) go(toCard(kind, id ?? near.id), { replace: true });
  });

  /**
   * Adds a card and visits it. Its form has the values `like` until the server has answered.
   * @param {() => object} body @param {Entry["values"]} [like]
   */
  function add(body, like) {
    const early = { id: "", values: { ...like, name: "" }, place: "", fixed: "", fixedAt: {} };
    /** @type {typeof last.current} */
    const visit = { key: last.current.key + 1, id: crypto.randomUUID(), number: 0, early };
    const screen = location.pathname;
    last.current = visit;
    change("add-entry", body, ({ entry, values }) => {
      Object.assign(visit, { id: entry, early: { ...early, id: entry, values } });
      for (const edit of unsavedEdits()) {
        const target = /** @type {Record<string, string>} */ (edit.saving.body());
        if (target.kind === kind && target.entry === entry) edit.was = values[target.key] ?? "";
      }
      if (location.pathname === screen) go(toCard(kind, entry));
    }).catch((refusal) => {
      visit.early = undefined;
      tellRefusal(refusal);
    });
  }
  return { visit: last.current, add };
}
