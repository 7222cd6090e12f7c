// A kind's fields: the list of them, and the dialogues that add, rename, retype and remove one.
/** @import { Choices } from "./types.js" */
/** @import { FieldRow, FieldType, KeptColumn } from "./shaping.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { counted, Glyph, onValue, Tool } from "./parts.js";
import { AskName, NameBox, Question, useReshape } from "./reshape.js";
import { SettingsForm } from "./settings-form.js";
import { canEdit, gameState, tellRefusal } from "./store.js";

/** @type {Record<string, string | undefined>} */
const LINES = { choice: "The choices, one on each line", record: "The parts, one on each line" };

/**
 * Asks what a field holds, and for a new one its name.
 * @param {{ field?: FieldRow, column?: KeptColumn, types: FieldType[], onSubmit: (keys: object) => Promise<unknown>, onClose: () => void }} props
 */
function TypeQuestion({ field, column, types, onSubmit, onClose }) {
  const [name, setName] = useState(column?.name ?? "");
  const [type, setType] = useState((field ?? column)?.type ?? "text");
  const [lines, setLines] = useState(field?.lines.join("\n") ?? "");
  const [to, setTo] = useState(field?.to ?? "");
  return html`
    <${Question} title=${field ? `What does “${field.label}” hold?` : column ? `Make a field of “${column.name}”` : "Add a field"} verb=${field ? "Change" : "Add"} wide
      onSubmit=${() => onSubmit({ name, type, lines, to, column: column?.name })} onClose=${onClose}>
      ${!field && html`<${NameBox} value=${name} onInput=${setName} />`}
      <fieldset class="types">
        <legend>It holds</legend>
        ${types.map(
          (one) => html`
            <label>
              <input type="radio" name="type" checked=${one.id === type} data-first=${field && one.id === type ? "" : null} onChange=${() => setType(one.id)} />
              <span><b>${one.label}</b> <span class="help">${one.help}</span></span>
            </label>
          `,
        )}
      </fieldset>
      ${LINES[type] && html`<label class="stacked">${LINES[type]}<textarea rows="4" value=${lines} onInput=${onValue(setLines)} /></label>`}
      ${
        type === "ref" &&
        html`
          <label class="stacked">It links to
            <select value=${to} onChange=${onValue(setTo)}>
              <option value="">Any card</option>
              ${gameState().kinds.map((kind) => html`<option value=${kind.id}>${kind.name}</option>`)}
            </select>
          </label>
        `
      }
    <//>
  `;
}

/** @param {{ kind: string, fields: FieldRow[], types: FieldType[], choices: Choices }} props */
export function KindFields({ kind, fields, types, choices }) {
  const { ask, dialog } = useReshape();
  const [asking, setAsking] = useState(
    /** @type {{ what: string, field?: FieldRow, column?: KeptColumn } | null} */ (null),
  );
  const [opened, setOpened] = useState("");
  const close = () => setAsking(null);
  const field = asking?.field;

  /** @param {object} keys */
  const add = (keys) =>
    ask({ action: "add-field", body: () => ({ kind, ...keys }), question: "Add this field?", verb: "Add" });
  /** @param {object} keys */
  const retype = (keys) =>
    ask({
      action: "retype-field",
      body: () => ({ kind, field: field?.id, ...keys }),
      question: `Change what “${field?.label}” holds?`,
      verb: "Change",
      said: `Changed what “${field?.label}” holds`,
    });
  /** @param {string} name */
  const rename = (name) =>
    ask({
      action: "rename-field",
      body: () => ({ kind, field: field?.id, name }),
      question: `Rename “${field?.label}”?`,
      verb: "Rename",
      said: `Renamed “${field?.label}” everywhere`,
    });
  /** @param {FieldRow} row */
  const remove = (row) =>
    ask({
      action: "remove-field",
      body: () => ({ kind, field: row.id }),
      question: `Remove “${row.label}”?`,
      verb: "Remove",
      said: `Removed “${row.label}”`,
    }).catch(tellRefusal);

  /** A row has no key, so that its buttons keep the focus when it is renamed. @param {FieldRow} row */
  const item = (row) => html`
    <li>
      <div class="field-row">
        <button type="button" class="opener" aria-expanded=${String(opened === row.id)} onClick=${() => setOpened(opened === row.id ? "" : row.id)}>
          <${Glyph} name="next" /><b>${row.label}</b>
          <span class="count">${types.find((one) => one.id === row.type)?.label ?? row.type} · on ${counted(row.count, "card")}</span>
        </button>
        ${
          canEdit() &&
          html`
            <button type="button" class="link" aria-label="Rename ${row.label}" onClick=${() => setAsking({ what: "name", field: row })}>Rename</button>
            <button type="button" class="link" aria-label="Change type of ${row.label}" onClick=${() => setAsking({ what: "type", field: row })}>Change type</button>
            <${Tool} glyph="remove" label="Remove ${row.label}" onClick=${() => remove(row)} />
          `
        }
      </div>
      ${opened === row.id && html`<div class="settings"><${SettingsForm} key="${row.id} ${row.type}" form=${row.form} choices=${choices} /></div>`}
    </li>
  `;
  /** @param {KeptColumn} column */
  const offer = (column) => html`
    <li class="field-row">
      <span class="named">${column.name}</span>
      <button type="button" class="link" aria-label="Make a field of ${column.name}" onClick=${() => setAsking({ what: "type", column })}>Make a field of it</button>
    </li>
  `;
  const columns = (canEdit() && choices.columns) || [];
  return html`
    <fieldset class="settings-group">
      <legend>Fields</legend>
      <p class="help">Every card has a name, and may have a subtitle, text, an icon, a picture, a colour and tags. Add what else yours need.</p>
      ${fields.length > 0 && html`<ul class="field-list">${fields.map(item)}</ul>`}
      ${canEdit() && html`<button type="button" onClick=${() => setAsking({ what: "type" })}><${Glyph} name="add" />Add a field</button>`}
    </fieldset>
    ${
      columns.length > 0 &&
      html`
        <fieldset class="settings-group">
          <legend>Kept, but not printed</legend>
          <p class="help">These columns of the spreadsheet are on no card.</p>
          <ul class="field-list">${columns.map(offer)}</ul>
        </fieldset>
      `
    }
    ${asking?.what === "type" && html`<${TypeQuestion} field=${field} column=${asking.column} types=${types} onSubmit=${field ? retype : add} onClose=${close} />`}
    ${
      asking?.what === "name" &&
      html`<${AskName} title="Rename “${field?.label}”" verb="Rename" start=${field?.label} onName=${rename} onClose=${close}
        help="The cards, layouts, decks and rules that use it follow." />`
    }
    ${dialog}
  `;
}
