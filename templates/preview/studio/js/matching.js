// Says which of a spreadsheet's tabs hold cards, and what each column is.
/** @import { Tab, Workbook } from "./offers.js" */
/** @import { Query, Refusal as Refused } from "./types.js" */
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { counted, onValue, Refusal } from "./parts.js";

const OWN_FIELD = "field";
const ROLES = {
  name: "The name",
  text: "The rules text",
  subtitle: "The line above the name",
  cost: "The cost, in a badge",
  copies: "How many copies",
  colour: "The colour",
  icon: "The icon",
  back: "Text for the back",
  tags: "Tags",
  audience: "Who it is for: gm or players",
  [OWN_FIELD]: "A field of its own",
  "": "Kept, but not printed",
};

/** @param {{ notes: Refused[] }} props */
const Notes = ({ notes }) =>
  notes.length > 0 &&
  html`<ul class="remarks">${notes.map((note) => html`<li><${Refusal} refused=${note} /></li>`)}</ul>`;

/** @param {{ tab: Tab, onChange: (changes: Partial<Tab>) => void }} props */
function Columns({ tab, onChange }) {
  /** A column that had this role becomes a field of its own. @param {number} column @param {string} role */
  const choose = (column, role) =>
    onChange({ roles: tab.roles.map((one, at) => (at === column ? role : one && one === role ? OWN_FIELD : one)) });
  return html`
    <div class="asks">
      <label class="asked">
        One of these is called a<input type="text" value=${tab.kind} onInput=${onValue((kind) => onChange({ kind }))} />
      </label>
      <label class="tick">
        <input type="checkbox" checked=${tab.isGm} onChange=${() => onChange({ isGm: !tab.isGm })} />Only the GM sees them
      </label>
    </div>
    <table class="columns">
      <thead><tr><th scope="col">Column</th><th scope="col">Such as</th><th scope="col">Is</th></tr></thead>
      <tbody>
        ${tab.columns.map(
          ({ heading, examples }, column) => html`
            <tr>
              <th scope="row">${heading}</th>
              <td class="count">${examples.join(" · ")}</td>
              <td>
                <select aria-label=${heading} value=${tab.roles[column]} onChange=${onValue((role) => choose(column, role))}>
                  ${Object.entries(ROLES).map(([role, label]) => html`<option value=${role}>${label}</option>`)}
                </select>
              </td>
            </tr>
          `,
        )}
      </tbody>
    </table>
    <${Notes} notes=${tab.notes} />
  `;
}

/**
 * `errors` are those that the game would start with.
 * @param {{ workbook: Workbook, errors: Refused[], onBack: () => void,
 *   start: (action: string, query: Query, file: Blob) => void }} props
 */
export function Matching({ workbook, errors, start, onBack }) {
  const [tabs, setTabs] = useState(workbook.tabs);
  /** @type {{ current: HTMLElement }} */
  const heading = useRef();
  useEffect(() => heading.current.focus(), []);
  /** @param {Tab} tab @param {Partial<Tab>} changes */
  const change = (tab, changes) => setTabs(tabs.map((one) => (one === tab ? { ...one, ...changes } : one)));
  /** @param {boolean} anyway */
  const make = (anyway) => {
    const chosen = tabs.filter((tab) => tab.isChosen).map(({ id, kind, roles, isGm }) => ({ id, kind, roles, isGm }));
    const query = { name: workbook.file.name, tabs: JSON.stringify(chosen), anyway: anyway && "1" };
    start("upload-game", query, workbook.file);
  };
  return html`
    <h2 ref=${heading} tabindex="-1">What is in ${workbook.file.name}?</h2>
    <p>Each ticked tab becomes a deck. Its cards are copied into the game, and your spreadsheet stays as it is.</p>
    <${Notes} notes=${workbook.notes} />
    ${tabs.map(
      (tab) => html`
        <section class="offer" aria-label=${tab.name}>
          <h3>
            <label class="tick">
              <input type="checkbox" checked=${tab.isChosen} onChange=${() => change(tab, { isChosen: !tab.isChosen })} />
              ${tab.name}
            </label>
            <span class="count">${counted(tab.count, "row")}</span>
          </h3>
          ${tab.isChosen && html`<${Columns} tab=${tab} onChange=${change.bind(null, tab)} />`}
        </section>
      `,
    )}
    ${
      errors.length > 0 &&
      html`
        <div class="failed" role="alert">
          <p>The game would start with these errors. Choose differently above, or mend them in the studio.</p>
          <${Notes} notes=${errors} />
        </div>
      `
    }
    <div class="asks">
      <button type="button" class="main" onClick=${() => make(false)}>Make the game</button>
      ${errors.length > 0 && html`<button type="button" onClick=${() => make(true)}>Start with the errors</button>`}
      <button type="button" onClick=${onBack}>Back</button>
    </div>
  `;
}
