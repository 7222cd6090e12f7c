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
  image: "The path of its picture",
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

/** @param {Tab} tab */
const leftOut = (tab) => tab.totals.filter((one) => one.isLeftOut).map((one) => one.row);

/** @param {{ tab: Tab, onChange: (changes: Partial<Tab>) => void }} props */
function Totals({ tab, onChange }) {
  /** @param {Tab["totals"][number]} total */
  const toggle = (total) =>
    onChange({ totals: tab.totals.map((one) => (one === total ? { ...one, isLeftOut: !one.isLeftOut } : one)) });
  return tab.totals.map(
    (total) => html`
      <label class="tick total">
        <input type="checkbox" checked=${total.isLeftOut} onChange=${() => toggle(total)} />
        Leave out the row “${total.shown}”, as a total and not a card
      </label>
    `,
  );
}

/** Says how to get the pictures that a column names. @param {Tab} tab @returns {Refused[]} */
const pictureNotes = (tab) =>
  tab.columns
    .filter((column, at) => column.namesPictures || tab.roles[at] === "image")
    .map(({ heading }) => ({
      message: `“${heading}” names picture files, which do not come with the spreadsheet`,
      hint: `Afterwards, drop each picture on its card. Or choose “${ROLES.image}”, start with the errors, and copy the files into the game's folder.`,
    }));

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
    <${Totals} tab=${tab} onChange=${onChange} />
    <${Notes} notes=${[...pictureNotes(tab), ...tab.notes]} />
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
    const chosen = tabs
      .filter((tab) => tab.isChosen)
      .map((tab) => ({ id: tab.id, kind: tab.kind, roles: tab.roles, isGm: tab.isGm, leftOut: leftOut(tab) }));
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
            <span class="count">${counted(tab.count - leftOut(tab).length, "row")}</span>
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
