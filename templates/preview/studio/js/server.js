// Talks to `rulepress serve`. Changes go one at a time, in the order that they were made.
/** @import { Changes, Query, Value, Values, View, Views } from "./types.js" */
import { useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { OWN, withQuery } from "./address.js";
import { gameState, store, update } from "./store.js";

const KEY = "rulepress-studio-key";
const STOPPED = { message: "the studio has stopped", hint: "Start it again in the terminal to carry on." };
/**
 * The first part of a version is the id of the server's reading of the folder.
 * @param {string} version
 */
const readingOf = (version) => version.split("-")[0];

// The terminal's address brings the key, which is kept for other tabs and taken out of sight.
function takeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return false;
  localStorage.setItem(KEY, key);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}
takeKey();
addEventListener("hashchange", () => takeKey() && location.reload());
// After a restart, opening the new address in any tab gives the key to them all.
addEventListener("storage", async ({ key }) => key === KEY && update({ state: await get("state") }));

/** For a request that gets no answer, or only part of one. @returns {never} */
function stopped() {
  throw STOPPED;
}

/** @param {string} name @param {Query} [query] @param {RequestInit} [options] */
async function send(name, query, options) {
  const headers = { "X-Studio-Key": localStorage.getItem(KEY) ?? "" };
  const answer = await fetch(withQuery(`api/${name}`, query), { headers, ...options }).catch(stopped);
  if (answer.ok) return answer;
  const { refused } = await answer.json().catch(stopped);
  throw { ...refused, isConflict: answer.status === 409, isLocked: answer.status === 403 };
}

/** @param {string} name @param {Query} [query] @param {RequestInit} [options] */
const ask = async (name, query, options) => (await send(name, query, options)).json().catch(stopped);

/** A request that needs the key, but is no edit. @param {string} name @param {Query} query @param {BodyInit} body */
export const post = (name, query, body = "") => send(name, query, { method: "POST", body });

/** @template {keyof Views} Name @param {Name} name @param {Query} [query] @returns {Promise<Views[Name]>} */
export const get = (name, query) => ask(name, query);

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * `body` is called when its turn comes, and `done` before the next one's, so that each can build on the last.
 * @template {keyof Changes} Action
 * @param {Action} action
 * @param {() => object} body
 * @param {(answer: Changes[Action]) => void} done
 * @param {Query} query
 * @returns {Promise<Changes[Action]>}
 */
export function change(action, body = () => ({}), done = () => {}, query = {}) {
  update({ saving: store.saving + 1, writes: store.writes + 1 });
  const result = queue.then(async () => {
    let reading = store.reading;
    try {
      const given = body();
      const answer = await ask(action, query, {
        method: "POST",
        body: given instanceof Blob ? given : JSON.stringify(given),
      });
      reading = readingOf(answer.version);
      store.step = answer.step ?? "";
      done(answer);
      return answer;
    } finally {
      update({ reading, saving: store.saving - 1, writes: store.writes + 1 });
    }
  });
  queue = result.catch(() => {});
  return result;
}

/**
 * Until a form's values have been asked for again, they are kept up with what it has saved.
 * @param {Values} values
 * @param {string} key
 * @param {Value} value
 */
export function remember(values, key, value) {
  if (value) values[key] = value;
  else delete values[key];
}

/** @param {File} file */
export async function upload(file, { isIcon = false } = {}) {
  // A browser hides the answer to a request that was refused before it was all sent.
  const most = gameState().largestUpload;
  if (file.size > most) throw { message: `this is over the limit of ${most / 2 ** 20} MB`, hint: "Scale it down." };
  const answer = await change("upload", () => file, undefined, { name: file.name, icon: isIcon && "1" });
  return answer.value;
}

/**
 * What the server says of something, asked again after every save. It keeps the last answer while it waits.
 * What a form shows must not be older than what was typed into it, so with `isForm` such an answer is dropped.
 * @template {keyof Views} Name
 * @param {Name} name
 * @param {Query | undefined} query Without one, nothing is asked.
 * @param {{ isForm?: boolean, also?: unknown }} options It is also asked again whenever `also` changes.
 * @returns {View<Views[Name]>}
 */
export function useView(name, query, { isForm = false, also = "" } = {}) {
  const [view, setView] = useState(
    /** @type {Omit<View<Views[Name]>, "isBehind"> & { key: string }} */ ({ data: null, refused: null, key: "" }),
  );
  const key = JSON.stringify([query, store.reading, store.state?.access, isForm && store.writes, also]);
  const wanted = useRef({ isBusy: false, key, query }).current;
  Object.assign(wanted, { key, query });

  useEffect(() => {
    if (wanted.isBusy) return;
    (async () => {
      wanted.isBusy = true;
      for (let asked = ""; asked !== wanted.key && wanted.query && !(isForm && store.saving); ) {
        const [writes, query] = [store.writes, wanted.query];
        asked = wanted.key;
        const answer = await get(name, query).then(
          (data) => ({ data, refused: null }),
          (refused) => (refused === STOPPED ? {} : refused.isLocked ? { refused } : { data: null, refused }),
        );
        if (!isForm || writes === store.writes) setView((last) => ({ ...last, ...answer, query, key: asked }));
      }
      wanted.isBusy = false;
    })();
  }, [key]);
  return { ...view, isBehind: Boolean(query) && view.key !== key };
}

// The server holds each answer back until there is news. A browser has few connections to share among its tabs,
// so a hidden tab gives its own up.
export async function follow() {
  let waiting = new AbortController();
  document.addEventListener("visibilitychange", () => waiting.abort());
  for (let failures = 0; ; ) {
    if (document.hidden && store.state) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
    waiting = new AbortController();
    try {
      const known = store.state?.version;
      const latest = await (await fetch(`${OWN}after/${known ?? ""}`, { signal: waiting.signal })).text();
      if (!store.saving && latest) update({ reading: readingOf(latest) });
      const state = store.state && latest === known ? store.state : await get("state");
      update({ state, reading: readingOf(state.version), isLost: false });
      failures = 0;
    } catch {
      if (waiting.signal.aborted) continue;
      failures += 1;
      update({ isLost: failures > 1 });
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
  }
}
