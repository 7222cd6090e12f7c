// One labelled value, which saves itself as it is typed.
/** @import { Choices, Control as About, Edit, On, Saving, Value, Values } from "./types.js" */
import { html, useEffect, useLayoutEffect, useReducer, useRef } from "../vendor/htm-preact.js";
import { Control } from "./controls.js";
import { Refusal, Said } from "./parts.js";
import { remember } from "./server.js";
import { store } from "./store.js";
import { discard, editOf, newEdit, send, sendSoon } from "./unsaved.js";

const PAUSE = 120;
/** @param {Value} a @param {Value} b */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @typedef {object} Held What a field knows between one drawing and the next.
 * @property {Values} values
 * @property {Value} was What the file is believed to hold.
 * @property {Value} [typed] What was typed. It stays in view once saved, though the file may write it another way.
 * @property {boolean} [isWhole] Once it is saved, the value is to be shown as the file has it.
 * @property {Edit} [edit]
 */

/**
 * Saves one of `values`, which is a new object whenever the file has been read again.
 * @param {Values} values
 * @param {string} key
 * @param {Saving} saving
 * @param {string} label Names the value in the list of what is not saved.
 */
export function useSaved(values, key, saving, label) {
  const value = values[key] ?? "";
  const [, redraw] = useReducer((count) => count + 1, 0);
  /** @type {Held} */
  const own = useRef({ values, was: value }).current;
  own.values = values;
  /** @param {Partial<Held>} changes */
  const set = (changes) => {
    Object.assign(own, changes);
    redraw();
  };

  /** @param {Value} saved */
  function onSaved(saved) {
    remember(own.values, key, saved);
    const isDone = !own.edit || !store.edits.includes(own.edit);
    set({ was: saved, ...(isDone && { edit: undefined, typed: own.isWhole ? undefined : own.typed }) });
  }

  // It was discarded from the list, or dealt with in another tab.
  if (own.edit && !store.edits.includes(own.edit))
    Object.assign(own, { edit: undefined, typed: undefined, was: value });
  own.edit ??= editOf(saving);
  if (own.edit) Object.assign(own.edit, { saving, onSaved });

  useLayoutEffect(() => {
    if (own.edit?.refused && !own.edit.timer && isSame(own.edit.value, value)) discard(own.edit);
    else if (!own.edit && !isSame(value, own.was)) set({ was: value, typed: undefined });
  }, [values]);
  useEffect(() => () => own.edit?.timer && send(own.edit), []);

  return {
    shown: own.edit?.value ?? own.typed ?? own.was,
    refused: own.edit?.refused,
    /**
     * A choice is `isWhole`: it is saved at once, and then shown as the file has it.
     * @param {Value} typed
     */
    put(typed, isWhole = false, wait = isWhole ? 0 : PAUSE) {
      own.edit ??= Object.assign(newEdit({ saving, label, was: own.was }), { onSaved });
      set({ typed, isWhole });
      sendSoon(own.edit, typed, wait);
    },
    leave() {
      if (own.edit?.timer) send(own.edit);
      set({ isWhole: true, typed: undefined });
    },
    drop: () => own.edit && discard(own.edit),
    retry: () => own.edit && send(own.edit),
    /** Saves over what another program has written. */
    insist: () => own.edit && send(Object.assign(own.edit, { was: value })),
  };
}

/** Why a value is not saved, and what can be done about it. @param {{ saved: ReturnType<typeof useSaved> }} props */
export const NotSaved = ({ saved }) =>
  saved.refused &&
  html`
    <div class="refused" role="alert">
      <p><b>Not saved.</b> <${Refusal} refused=${saved.refused} /></p>
      ${
        saved.refused.isConflict
          ? html`<button type="button" onClick=${saved.insist}>Keep mine</button>`
          : html`<button type="button" onClick=${saved.retry}>Try again</button>`
      }
      <button type="button" onClick=${saved.drop}>Use the file's</button>
    </div>
  `;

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
 * @param {string} [props.id]
 */
export function Field({ control, values, saving, choices, disabled, fixed, isOwn, id = `field-${control.name}` }) {
  const saved = useSaved(values, control.name, saving, control.label);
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
      <${NotSaved} saved=${saved} />
    </div>
  `;
}
