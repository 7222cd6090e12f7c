// One labelled value, which saves itself as it is typed.
/** @import { Choices, Control as About, On, Refusal as Refused, Saving, Value, Values } from "./types.js" */
import { html, useEffect, useLayoutEffect, useReducer, useRef } from "../vendor/htm-preact.js";
import { Control } from "./controls.js";
import { Refusal, Said } from "./parts.js";
import { change, remember } from "./server.js";
import { store, update } from "./store.js";

const PAUSE = 120;
/** @param {Value} a @param {Value} b */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @typedef {object} Progress How far a field has got with saving.
 * @property {Values} values
 * @property {Value} was What the file is believed to hold.
 * @property {Value} [draft] What the control holds, where that may differ.
 * @property {boolean} isDirty The draft has not been saved.
 * @property {boolean} [isWhole] Once it is saved, the value is to be shown as the file has it.
 * @property {boolean} [isQueued] A save is waiting for its turn.
 * @property {boolean} [isGone] The field is no longer on the page.
 * @property {number} [timer]
 * @property {Refused | null} refused
 */

/**
 * Saves one of `values`, which is a new object whenever the file has been read again.
 * @param {Values} values
 * @param {string} key
 * @param {Saving} saving
 */
function useSaved(values, key, { action, body, done }) {
  const value = values[key] ?? "";
  const [, redraw] = useReducer((count) => count + 1, 0);
  /** @type {Progress} */
  const own = useRef({ values, was: value, isDirty: false, refused: null }).current;
  own.values = values;
  /** @param {Partial<Progress>} changes */
  const set = (changes) => {
    const wasRefused = Boolean(own.refused);
    Object.assign(own, changes);
    if (wasRefused !== Boolean(own.refused)) update({ unsaved: store.unsaved + (wasRefused ? -1 : 1) });
    redraw();
  };

  function send() {
    clearTimeout(own.timer);
    own.timer = undefined;
    if (own.isQueued) return;
    own.isQueued = true;
    /** @type {Value} */
    let sent;
    const asked = () => {
      [own.isQueued, sent] = [false, own.draft ?? own.was];
      return { ...body(), was: own.was, value: sent };
    };
    /** @param {{ value: Value }} answer */
    const saved = (answer) => {
      const isDirty = own.draft !== undefined && own.draft !== sent;
      set({ was: answer.value, isDirty, refused: null, draft: own.isWhole && !isDirty ? undefined : own.draft });
      remember(own.values, key, answer.value);
      done?.(answer);
    };
    change(action, asked, saved).catch((refused) =>
      own.isGone ? update({ toast: { ...refused, isError: true } }) : set({ refused }),
    );
  }

  const drop = () => set({ was: value, draft: undefined, isDirty: false, refused: null });
  useLayoutEffect(() => {
    if (!own.isDirty && !isSame(value, own.was)) drop();
  }, [values]);
  useEffect(
    () => () => {
      own.isGone = true;
      if (own.timer) send();
      set({ refused: null });
    },
    [],
  );

  return {
    shown: own.draft ?? own.was,
    refused: own.refused,
    drop,
    /**
     * A choice is `isWhole`: it is saved at once, and then shown as the file has it.
     * @param {Value} draft
     */
    put(draft, isWhole = false) {
      set({ draft, isDirty: true, isWhole });
      clearTimeout(own.timer);
      own.timer = setTimeout(send, isWhole ? 0 : PAUSE);
    },
    leave() {
      if (own.timer) send();
      set({ isWhole: true, draft: own.isDirty ? own.draft : undefined });
    },
    insist() {
      own.was = value;
      send();
    },
  };
}

/**
 * `fixed` says where a value is that cannot be changed here. One that `isOwn` stands in for an inherited value.
 * @param {object} props
 * @param {About} props.control
 * @param {Values} props.values
 * @param {Saving} props.saving
 * @param {Choices} props.choices
 * @param {boolean} props.disabled
 * @param {string} [props.fixed]
 * @param {boolean} [props.isOwn]
 */
export function Field({ control, values, saving, choices, disabled, fixed, isOwn }) {
  const saved = useSaved(values, control.name, saving);
  const id = `field-${control.name}`;
  const isGroup = ["list", "record", "position"].includes(control.type);
  /** @param {On<HTMLElement, FocusEvent> & { relatedTarget: Node | null }} event */
  const onLeave = (event) => !event.currentTarget.contains(event.relatedTarget) && saved.leave();
  const help = fixed ?? control.help;
  return html`
    <div
      class="field is-${control.type} ${saved.refused ? "is-refused" : ""}"
      role=${isGroup ? "group" : null}
      aria-labelledby=${isGroup ? `${id}-label` : null}
      onfocusout=${onLeave}
    >
      <div class="label">
        <label id="${id}-label" for=${isGroup ? null : id}>${control.label}</label>
        ${
          isOwn &&
          !disabled &&
          html`<button type="button" class="link" aria-label="Reset ${control.label}" onClick=${() => saved.put("", true)}>Reset</button>`
        }
      </div>
      <${Control} id=${id} control=${control} value=${saved.shown} put=${saved.put} choices=${choices} disabled=${disabled}
        describedBy=${help ? `${id}-help` : null} />
      ${help && html`<p class="help" id="${id}-help"><${Said} text=${help} /></p>`}
      ${
        saved.refused &&
        html`
          <div class="refused" role="alert">
            <p><b>Not saved.</b> <${Refusal} refused=${saved.refused} /></p>
            <button type="button" onClick=${saved.drop}>Use the file's</button>
            ${saved.refused.isConflict && html`<button type="button" onClick=${saved.insist}>Keep mine</button>`}
          </div>
        `
      }
    </div>
  `;
}
