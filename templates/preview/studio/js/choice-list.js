// A field's choices. Each is renamed or removed as one step, since cards, tests and rolls change with it.
/** @import { Form } from "./shaping.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { Glyph, Tool } from "./parts.js";
import { AskName, Drawing, UP, useReshape } from "./reshape.js";
import { change } from "./server.js";
import { canEdit, tellRefusal } from "./store.js";

/** @param {{ form: Form, control: Form["controls"][number] }} props */
export function ChoiceList({ form, control }) {
  const { ask, dialog } = useReshape();
  // The choice whose name is being asked for. It is empty for a new one.
  const [naming, setNaming] = useState(/** @type {string | null} */ (null));
  const was = form.values[control.name];
  const choices = Array.isArray(was) ? was.map(String) : [];

  /** @param {string[]} value */
  const save = (value) => change("set-setting", () => ({ at: form.at, key: control.name, value, was }));
  /** @param {string} name */
  const add = (name) => save([...new Set([...choices, name.trim()])]);
  /** @param {number} at */
  const raise = (at) => save(choices.toSpliced(at - 1, 2, choices[at], choices[at - 1])).catch(tellRefusal);
  /** @param {string} name */
  const rename = (name) =>
    ask({
      action: "rename-choice",
      body: () => ({ at: form.at, choice: naming, name }),
      question: `Rename “${naming}”?`,
      verb: "Rename",
      said: `Renamed the choice “${naming}”`,
    });
  /** @param {string} choice */
  const remove = (choice) =>
    ask({
      action: "remove-choice",
      body: () => ({ at: form.at, choice }),
      question: `Remove “${choice}”?`,
      verb: "Remove",
      said: `Removed “${choice}”`,
    }).catch(tellRefusal);

  /** @param {string} choice @param {number} at */
  const row = (choice, at) => html`
    <li class="field-row">
      <span class="named">${choice}</span>
      ${
        canEdit() &&
        html`
          ${at > 0 && html`<button type="button" class="tool" aria-label="Move ${choice} up" title="Move up" onClick=${() => raise(at)}><${Drawing} path=${UP} /></button>`}
          <button type="button" class="link" aria-label="Rename ${choice}" onClick=${() => setNaming(choice)}>Rename</button>
          <${Tool} glyph="remove" label="Remove ${choice}" onClick=${() => remove(choice)} />
        `
      }
    </li>
  `;
  return html`
    <div class="field is-list" role="group" aria-label=${control.label}>
      <div class="label"><label>${control.label}</label></div>
      <ul class="field-list">${choices.map(row)}</ul>
      ${canEdit() && html`<button type="button" class="link" aria-label="Add to ${control.label}" onClick=${() => setNaming("")}><${Glyph} name="add" />Add</button>`}
      ${
        naming !== null &&
        html`<${AskName} title=${naming ? `Rename “${naming}”` : "Add a choice"} verb=${naming ? "Rename" : "Add"} start=${naming}
          help=${naming && "The cards, layouts, decks and rolls that use it follow."} onName=${naming ? rename : add} onClose=${() => setNaming(null)} />`
      }
      ${dialog}
    </div>
  `;
}
