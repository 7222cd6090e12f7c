// Changes that add, rename or remove a part of the game: asking for a name, and saying first what would be lost.
/** @import { Refusal as Refused } from "./types.js" */
/** @import { Reshaped, Reshaping } from "./shaping.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { withQuery } from "./address.js";
import { Dialog, focusOn, onValue, Refusal, Said } from "./parts.js";
import { NoteList } from "./problems.js";
import { change } from "./server.js";
import { tell, tellRefusal } from "./store.js";

export const PENCIL = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5L17.5 10";
export const TABLE = "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14";
export const UP = "M12 19V5M6 11l6-6 6 6";
export const DOWN = "M12 5v14M6 13l6 6 6-6";

/** A glyph that is given as its path. @param {{ path: string }} props */
export const Drawing = ({ path }) =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** @param {string} at The address of some settings, such as `kinds/move`. */
export const toSettings = (at) => withQuery(`game/${at === "game" ? "" : at}`);
/** @param {string} kind */
export const toTable = (kind) => withQuery(`table/${kind}`);

/**
 * @typedef {object} Request
 * @property {Reshaping | "remove-entry"} action
 * @property {() => object} body
 * @property {string} question The title of the dialogue that says what would be lost.
 * @property {string} verb The word on its button.
 * @property {string} [said] The notice, with Undo, once it is done.
 * @property {(id: string) => void} [done]
 */

function focusOnWork() {
  const work = document.getElementById("work");
  if (work && !document.activeElement?.closest(".sheet-page")) focusOn(Object.assign(work, { tabIndex: -1 }));
}

/** `ask` makes a change, and fails with the server's refusal. `dialog` must be drawn, for when it needs confirming. */
export function useReshape() {
  const [waiting, setWaiting] = useState(/** @type {{ request: Request, answer: Reshaped } | null} */ (null));
  /** @param {Request} request @param {string} [plan] */
  async function ask(request, plan) {
    const answer = /** @type {Reshaped} */ (await change(request.action, () => ({ ...request.body(), plan })));
    setWaiting(answer.plan ? { request, answer } : null);
    if (answer.plan) return;
    if (request.said) tell({ message: request.said, canUndo: true });
    request.done?.(answer.id);
    // The button that was pressed goes with what it removed, and must not take the focus with it.
    if (request.action.startsWith("remove")) setTimeout(focusOnWork);
  }
  const close = () => setWaiting(null);
  const confirm = () =>
    waiting &&
    ask(waiting.request, waiting.answer.plan).catch((refused) => {
      close();
      tellRefusal(refused);
    });
  const { effects = [], notes = [] } = waiting?.answer ?? {};
  const dialog =
    waiting &&
    html`
      <${Dialog} title=${waiting.request.question} onClose=${close}>
        ${effects.length > 0 && html`<ul class="effects">${effects.map((text) => html`<li><${Said} text=${text} /></li>`)}</ul>`}
        ${notes.length > 0 && html`<h3>Afterwards, you would have to mend</h3><${NoteList} notes=${notes} isBrief />`}
        <p class="help">Undo takes all of it back.</p>
        <div class="buttons">
          <button type="button" data-first onClick=${close}>Cancel</button>
          <button type="button" class="main" onClick=${confirm}>${waiting.request.verb}</button>
        </div>
      <//>
    `;
  return { ask, dialog };
}

/**
 * A dialogue with one button that does something. It stays open, with what was typed, if that is refused.
 * @param {{ title: string, verb: string, wide?: boolean, onSubmit: () => Promise<unknown>, onClose: () => void, children: unknown }} props
 */
export function Question({ title, verb, wide, onSubmit, onClose, children }) {
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  const [isBusy, setBusy] = useState(false);
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    onSubmit().then(onClose, (refusal) => {
      setRefused(refusal);
      setBusy(false);
    });
  };
  return html`
    <${Dialog} title=${title} wide=${wide} onClose=${onClose}>
      <form class="question" onSubmit=${submit}>
        ${children}
        ${refused && html`<p class="refused" role="alert"><${Refusal} refused=${refused} /></p>`}
        <div class="buttons">
          ${isBusy && html`<span class="spinner late" role="img" aria-label="Working" />`}
          <button type="button" onClick=${onClose}>Cancel</button>
          <button class="main">${verb}</button>
        </div>
      </form>
    <//>
  `;
}

/** @param {{ label?: string, value: string, onInput: (value: string) => void }} props */
export const NameBox = ({ label = "Name", value, onInput }) => html`
  <label class="stacked">${label}
    <input type="text" data-first required autocomplete="off" value=${value} onInput=${onValue(onInput)}
      onFocus=${(/** @type {{ target: HTMLInputElement }} */ event) => event.target.select()} />
  </label>
`;

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.verb
 * @param {string} [props.label]
 * @param {string} [props.start]
 * @param {string} [props.help]
 * @param {(name: string) => Promise<unknown>} props.onName
 * @param {() => void} props.onClose
 * @param {unknown} [props.children]
 */
export function AskName({ title, verb, label, start = "", help, onName, onClose, children }) {
  const [name, setName] = useState(start);
  return html`
    <${Question} title=${title} verb=${verb} onSubmit=${() => onName(name)} onClose=${onClose}>
      <${NameBox} label=${label} value=${name} onInput=${setName} />
      ${help && html`<p class="help"><${Said} text=${help} /></p>`}
      ${children}
    <//>
  `;
}
