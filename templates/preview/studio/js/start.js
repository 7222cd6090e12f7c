// What `rulepress studio` shows while there is no game: the ways to start one.
/** @import { Offers, Workbook } from "./offers.js" */
/** @import { On, Query, Refusal as Refused } from "./types.js" */
import { html, render, useEffect, useState } from "../vendor/htm-preact.js";
import { OWN } from "./address.js";
import { Matching } from "./matching.js";
import { Glyph, onValue, Refusal, useDrop } from "./parts.js";
import { get, post } from "./server.js";

const STARTERS = [
  { id: "cards", glyph: "cards", name: "A card game", text: "A duel of beasts, with a card layout and a tuck box." },
  { id: "story", glyph: "text", name: "A story game", text: "Dice with exact odds, a few cards and a handout." },
  { id: "board", glyph: "grid", name: "A board game", text: "A board, mats, tokens and several decks." },
];

/** @param {{ glyph: string, name: string, text: string, onClick: () => void }} props */
const Way = ({ glyph, name, text, onClick }) => html`
  <button type="button" class="way" onClick=${onClick}><${Glyph} name=${glyph} /><b>${name}</b><span>${text}</span></button>
`;

/** @param {{ offers: Offers, start: (action: string, query: Query) => void, onFile: (file: File) => void }} props */
function Ways({ offers, start, onFile }) {
  const { isOver, handlers } = useDrop(onFile);
  /** @param {On<HTMLInputElement>} event */
  const onChosen = ({ target }) => {
    if (target.files?.length) onFile(target.files[0]);
    target.value = "";
  };
  return html`
    <h2>From a small game that you change bit by bit</h2>
    <div class="ways">
      ${STARTERS.map((one) => html`<${Way} ...${one} onClick=${() => start("starter", { name: one.id })} />`)}
    </div>
    <h2>From your own spreadsheet</h2>
    <div class="drop-sheet ${isOver ? "is-over" : ""}" ...${handlers}>
      <p>Drop an Excel, LibreOffice or CSV file here. It needs a row of headings, then a row for each card.</p>
      <label class="button">
        Choose a spreadsheet…<input class="unseen" type="file" accept=${offers.suffixes.join()} onChange=${onChosen} />
      </label>
    </div>
    <h2>From a finished game</h2>
    <div class="ways">
      ${offers.shipped.map(
        ({ id, title }) => html`
          <${Way} glyph="copy" name=${title} text="A copy to house-rule. Its title, credits and terms come with it."
            onClick=${() => start("copy", { name: id })} />
        `,
      )}
    </div>
  `;
}

/** @param {{ offers: Offers }} props */
function Start({ offers }) {
  const [title, setTitle] = useState(offers.title);
  const [workbook, setWorkbook] = useState(/** @type {Workbook | null} */ (null));
  const [errors, setErrors] = useState(/** @type {Refused[]} */ ([]));
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  const [isBusy, setBusy] = useState(false);

  /** @param {() => Promise<void>} work */
  const attempt = async (work) => {
    if (isBusy) return;
    setBusy(true);
    setRefused(null);
    setErrors([]);
    await work().catch(setRefused);
    setBusy(false);
  };
  /** @param {string} action @param {Query} query @param {Blob} [file] */
  const start = (action, query, file) =>
    attempt(async () => {
      const answer = await (await post(action, { title, ...query }, file)).json();
      if (answer.errors.length) setErrors(answer.errors);
      else location.replace(OWN);
    });
  /** @param {File} file */
  const onFile = (file) =>
    attempt(async () => {
      const most = offers.largestUpload;
      if (file.size > most) throw { message: `this is over the limit of ${most / 2 ** 20} MB`, hint: "Split it." };
      setWorkbook({ file, ...(await (await post("upload-tabs", { name: file.name }, file)).json()) });
    });
  const back = () => attempt(async () => setWorkbook(null));

  return html`
    <main aria-busy=${String(isBusy)}>
      ${
        !workbook &&
        offers.here.length > 0 &&
        html`
          <h2>Carry on with</h2>
          <div class="ways">
            ${offers.here.map(
              (name) => html`<${Way} glyph="next" name=${name} text="" onClick=${() => start("open", { name })} />`,
            )}
          </div>
        `
      }
      <h1>Start a game</h1>
      <label class="asked title">Its title<input type="text" value=${title} onInput=${onValue(setTitle)} /></label>
      <p class="help">Its files will be in ${!offers.isEmpty && "a new folder in"} <code>${offers.folder}</code></p>
      ${
        workbook
          ? html`<${Matching} workbook=${workbook} errors=${errors} start=${start} onBack=${back} />`
          : html`<${Ways} offers=${offers} start=${start} onFile=${onFile} />`
      }
      <div class="outcome" role="status">
        ${isBusy && html`<p class="waiting"><span class="spinner" /> One moment…</p>`}
        ${refused && html`<p class="failed"><${Refusal} refused=${refused} /></p>`}
      </div>
    </main>
  `;
}

function Page() {
  const [offers, setOffers] = useState(/** @type {Offers | null} */ (null));
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  useEffect(() => void get("start").then(setOffers, setRefused), []);
  if (refused) return html`<main><h1>Start a game</h1><p class="failed"><${Refusal} refused=${refused} /></p></main>`;
  return offers && html`<${Start} offers=${offers} />`;
}

// A file that misses its target must not replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
document.body.replaceChildren();
render(html`<${Page} />`, document.body);
