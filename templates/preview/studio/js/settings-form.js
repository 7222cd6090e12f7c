// The form for one record of a game's file, and those of the records inside it. The server says what each has.
/** @import { Choices } from "./types.js" */
/** @import { Form } from "./shaping.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { go, toLayout } from "./address.js";
import { ChoiceList } from "./choice-list.js";
import { Field } from "./field.js";
import { Glyph, Said, Tool } from "./parts.js";
import { AskName, useReshape } from "./reshape.js";
import { change } from "./server.js";
import { canEdit, tellRefusal } from "./store.js";

/** @param {{ form: Form, control: Form["controls"][number] }} props */
function LayoutLink({ form, control }) {
  const { ask } = useReshape();
  const chosen = form.values[control.name];
  const draw = () =>
    ask({
      action: "add-layout",
      body: () => ({ at: form.at, key: control.name }),
      question: "Add a layout?",
      verb: "Add",
      done: (id) => go(toLayout(id)),
    }).catch(tellRefusal);
  if (chosen) return html`<a class="button" href=${toLayout(String(chosen))} aria-label="Edit ${chosen}">Edit</a>`;
  return canEdit() && html`<button type="button" onClick=${draw}>Draw my own</button>`;
}

/** @param {{ form: Form, control: Form["controls"][number], choices: Choices }} props */
function Setting({ form, control, choices }) {
  const { ask, dialog } = useReshape();
  if (control.name === "choices" && form.at.startsWith("kinds/") && !form.isList)
    return html`<${ChoiceList} form=${form} control=${control} />`;
  const field = html`
    <${Field} id="${form.at.replace(/\W/g, "-")}-${control.name}" control=${control} values=${form.values} choices=${choices}
      disabled=${!canEdit()} saving=${{ action: "set-setting", body: () => ({ at: form.at, key: control.name }) }} />
  `;
  const remove = () =>
    ask({
      action: "remove-named",
      body: () => ({ at: `${form.at}/${control.name}` }),
      question: `Remove “${control.label}”?`,
      verb: "Remove",
      said: `Removed “${control.label}”`,
    }).catch(tellRefusal);
  if (control.offers === "layouts")
    return html`<div class="with-button">${field}<${LayoutLink} form=${form} control=${control} /></div>`;
  if (control.isShort) return html`<div class="with-button is-half">${field}</div>`;
  if (!form.isList || !canEdit()) return field;
  return html`
    <div class="with-button is-half">
      ${field}<${Tool} glyph="remove" label="Remove ${control.label}" onClick=${remove} />${dialog}
    </div>
  `;
}

/** @param {{ form: Form["groups"][number] }} props */
function AddToList({ form }) {
  const [isOpen, setOpen] = useState(false);
  // The parts of a field are fields too, and start as words.
  const value = form.name === "fields" ? { type: "text", required: "false" } : "";
  /** @param {string} name */
  const add = (name) =>
    change("set-setting", () => ({ at: form.at, key: name.trim().replace(/\s+/g, "-"), value, was: "" }));
  return html`
    <button type="button" class="link" aria-label="Add to ${form.label}" onClick=${() => setOpen(true)}><${Glyph} name="add" />Add</button>
    ${isOpen && html`<${AskName} title="Add to ${form.label}" verb="Add" onName=${add} onClose=${() => setOpen(false)} />`}
  `;
}

/** @param {{ form: Form["groups"][number] }} props */
function RenamePart({ form }) {
  const { ask, dialog } = useReshape();
  const [isOpen, setOpen] = useState(false);
  /** @param {string} name */
  const rename = (name) =>
    ask({
      action: "rename-part",
      body: () => ({ at: form.at, name }),
      question: `Rename “${form.label}”?`,
      verb: "Rename",
      said: `Renamed “${form.label}” everywhere`,
    });
  return html`
    <button type="button" class="link" aria-label="Rename ${form.label}" onClick=${() => setOpen(true)}>Rename</button>
    ${
      isOpen &&
      html`<${AskName} title="Rename “${form.label}”" verb="Rename" start=${form.label} onName=${rename} onClose=${() => setOpen(false)}
        help="The cards, layouts, decks and rules that use it follow." />`
    }
    ${dialog}
  `;
}

/** @param {{ form: Form["groups"][number], choices: Choices }} props */
function Group({ form, choices }) {
  const toggle = () => change("switch-setting", () => ({ at: form.at, isOn: form.isOff })).catch(tellRefusal);
  return html`
    <fieldset class="settings-group">
      <legend>${form.label}</legend>
      ${form.canRename && canEdit() && html`<${RenamePart} form=${form} />`}
      ${form.help && html`<p class="help"><${Said} text=${form.help} /></p>`}
      ${
        form.canBeOff &&
        html`<label class="tick"><input type="checkbox" checked=${!form.isOff} disabled=${!canEdit()} onChange=${toggle} />Print the ${form.label.toLowerCase()}</label>`
      }
      ${!form.isOff && html`<${SettingsForm} key=${form.at} form=${form} choices=${choices} />`}
      ${form.isList && canEdit() && html`<${AddToList} form=${form} />`}
    </fieldset>
  `;
}

/**
 * `children` stand between the usual settings and the rare ones.
 * @param {{ form: Form, choices: Choices, children?: unknown }} props
 */
export function SettingsForm({ form, choices, children }) {
  // A setting stays where it is while it is being filled in.
  const [rare] = useState(
    () => new Set([...form.controls, ...form.groups].filter((one) => one.isRare).map((one) => one.name)),
  );
  /** A part's key is its position, so that its button keeps the focus when it is renamed. @param {boolean} isRare */
  const part = (isRare) => {
    const controls = form.controls.filter((one) => rare.has(one.name) === isRare);
    const groups = form.groups.filter((one) => rare.has(one.name) === isRare);
    return html`
      ${
        controls.length > 0 &&
        html`<div class="fields">${controls.map((one) => html`<${Setting} key=${one.name} form=${form} control=${one} choices=${choices} />`)}</div>`
      }
      ${!isRare && children}
      ${groups.map((one, at) => html`<${Group} key=${one.canRename ? at : one.name} form=${one} choices=${choices} />`)}
    `;
  };
  return html`
    ${part(false)}
    ${rare.size > 0 && html`<details class="more-settings"><summary>More settings</summary><div class="settings">${part(true)}</div></details>`}
  `;
}
