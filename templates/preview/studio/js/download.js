// Everything that can be taken away: each PDF, the kit, the site and the exports.
/** @import { Downloads, Format } from "./offers.js" */
/** @import { Refusal as Refused } from "./types.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { useTitle } from "./address.js";
import { Empty, Glyph, onValue, Refusal, Said } from "./parts.js";
import { post, useView } from "./server.js";
import { gameState } from "./store.js";

export const GLYPH = "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14";
const LAYOUTS = { duplex: "Two-sided", fronts: "Fronts only", fold: "One-sided, to fold and glue" };
const INKS = { full: "Full colour", low: "Save ink" };
const AUDIENCES = { players: "The players", gm: "The GM, with secrets" };
/** @type {Record<string, string>} */
const FORMATS = {
  png: "Card pictures",
  shop: "Print shop",
  pod: "Print on demand",
  tts: "Tabletop Simulator",
  epub: "E-book",
};

/** @typedef {Record<string, string>} Asked */

/** @param {Asked} asked @param {string} name */
async function save(asked, name) {
  const file = await (await post("download", {}, JSON.stringify(asked))).blob();
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {{ asked: Asked, name: string, label: string, children?: unknown }} props */
function Save({ asked, name, label, children }) {
  const [isBusy, setBusy] = useState(false);
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  const onClick = async () => {
    if (isBusy) return;
    setBusy(true);
    setRefused(null);
    await save(asked, name).catch(setRefused);
    setBusy(false);
  };
  return html`
    <div class="asks">
      ${children}
      <button type="button" aria-label="Download ${label}" aria-disabled=${String(isBusy)} onClick=${onClick}>
        ${isBusy ? html`<span class="spinner" />` : html`<${Glyph} path=${GLYPH} />`}Download
      </button>
    </div>
    ${refused && html`<p class="failed" role="alert"><${Refusal} refused=${refused} /></p>`}
  `;
}

/** Controls that each set one of the values asked for. @param {Asked} first */
function useAsked(first) {
  const [asked, setAsked] = useState(first);
  /** @param {string} name */
  const set = (name) => onValue((value) => setAsked((last) => ({ ...last, [name]: value })));
  return {
    asked,
    /** @param {string} name @param {string} label @param {Record<string, string>} options */
    choice: (name, label, options) => html`
      <label class="asked">
        ${label}
        <select value=${asked[name]} onChange=${set(name)}>
          ${Object.entries(options).map(([value, words]) => html`<option value=${value}>${words}</option>`)}
        </select>
      </label>
    `,
    /** @param {string} name @param {string} label @param {string} example */
    text: (name, label, example) => html`
      <label class="asked">${label}<input type="text" value=${asked[name]} placeholder=${example} onInput=${set(name)} /></label>
    `,
  };
}

/** @param {number} most */
const upTo = (most) => Object.fromEntries(Array.from({ length: most }, (_, at) => [at + 1, String(at + 1)]));
/** @param {string} what @param {string} [audience] */
const zipName = (what, audience) => `${gameState().folder}-${what}${audience === "gm" ? "-gm" : ""}.zip`;

/** @param {{ printing: Asked, offers: Downloads }} props */
function Kit({ printing, offers }) {
  const { asked, choice } = useAsked({ what: "kit", tables: "1", players: "4", full: "" });
  return html`
    <section class="offer">
      <h2>The kit</h2>
      <p>Everything to print for a session, collated by table. It may hold the GM's secrets, so do not publish it.</p>
      <${Save} asked=${{ ...printing, ...asked }} name=${zipName("kit")} label="the kit">
        ${choice("tables", "Tables", upTo(offers.mostTables))}
        ${choice("players", "Players at each", upTo(offers.mostPlayers))}
        ${choice("full", "Holds", { "": "What play needs", 1: "Everything" })}
      <//>
    </section>
  `;
}

function Site() {
  const { asked, choice } = useAsked({ what: "site", audience: "players" });
  return html`
    <section class="offer">
      <h2>The site</h2>
      <p>The rules site with every PDF, as a zip. The players' copy can go to itch.io or any other host as it is.</p>
      <${Save} asked=${asked} name=${zipName("site", asked.audience)} label="the site">${choice("audience", "For", AUDIENCES)}<//>
    </section>
  `;
}

/** @param {{ format: Format, offers: Downloads }} props */
function Export({ format, offers }) {
  const first = {
    what: format.id,
    audience: "players",
    preset: "",
    printer: Object.keys(offers.printers)[0],
    spine: "",
    "base-url": "",
  };
  const { asked, choice, text } = useAsked(first);
  const name = FORMATS[format.id] ?? format.id;
  const takes = format.options.includes.bind(format.options);
  return html`
    <section class="offer">
      <h2>${name}</h2>
      <p>${name !== format.description && html`<${Said} text=${format.description} isSentence /> `}<${Said} text=${format.advice} /></p>
      <${Save} asked=${asked} name=${zipName(format.id, asked.audience)} label=${name}>
        ${choice("audience", "For", AUDIENCES)}
        ${takes("preset") && choice("preset", "Sized for", { "": "No service", ...offers.presets })}
        ${takes("printer") && choice("printer", "Printer", offers.printers)}
        ${takes("spine") && text("spine", "Spine, if the printer gives it", "0.25in")}
        ${takes("base-url") && text("base-url", "Web address or folder for the files", "https://example.org/tts/")}
      <//>
    </section>
  `;
}

/** @param {{ offers: Downloads }} props */
function Offers({ offers }) {
  const { papers, prints, folder } = gameState();
  const { asked, choice } = useAsked({ paper: papers[0].id, layout: offers.layout, ink: offers.ink });
  return html`
    <div class="offers">
      <div>
        <section class="offer">
          <h2>To print</h2>
          <div class="asks">
            ${choice("paper", "Paper", Object.fromEntries(papers.map(({ id, name }) => [id, name])))}
            ${choice("layout", "Cards", LAYOUTS)} ${choice("ink", "Ink", INKS)}
          </div>
          <p class="help">Print at 100%, or “Actual size”.</p>
          ${prints.map(
            ({ stem, name }) => html`
              <div class="print" key=${stem}>
                <${Save} asked=${{ ...asked, what: "pdf", stem }} name="${folder}-${stem.split("/").pop()}.pdf" label=${name}>
                  <span>${name}</span>
                <//>
              </div>
            `,
          )}
        </section>
        <${Kit} printing=${asked} offers=${offers} />
        <${Site} />
      </div>
      <div>${offers.formats.map((format) => html`<${Export} format=${format} offers=${offers} />`)}</div>
    </div>
  `;
}

export function Download() {
  const hasKey = ["on", "shipped"].includes(gameState().access);
  const { data } = useView("downloads", hasKey ? {} : undefined);
  useTitle("Download");
  return html`
    <main id="work" class="table downloads" tabindex="0">
      <h1 class="unseen">Download</h1>
      ${!hasKey && html`<${Empty} title="This studio is read-only"><p>Each PDF is on its page under Proofs.</p><//>`}
      ${data && gameState().failed && html`<p class="stale" role="status">Nothing can be downloaded until the errors under Problems are mended.</p>`}
      ${data && gameState().papers.length > 0 && html`<${Offers} offers=${data} />`}
    </main>
  `;
}
