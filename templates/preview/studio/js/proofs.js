// Every print as pictures: a deck as a grid of cards, and the book as spreads.
/** @import { Figure as Picture, Print, Route } from "./types.js" */
import { html, useState } from "../vendor/htm-preact.js";
import { go, toOwner, toProof, useTitle } from "./address.js";
import { counted, Empty, Glyph, onValue, Refusal, Said } from "./parts.js";
import { NoteList } from "./problems.js";
import { useView } from "./server.js";
import { gameState } from "./store.js";

const PARTS = { decks: "Decks", handouts: "Handouts", book: "Book" };

/** @param {{ figure: Picture, isLazy?: boolean }} props */
export const Face = ({ figure, isLazy = false }) => html`
  <img
    class="face ${figure.shape} ${figure.width > figure.height ? "wide" : ""}"
    src=${figure.src}
    alt=${figure.caption}
    loading=${isLazy ? "lazy" : "eager"}
    draggable=${false}
    style="aspect-ratio:${figure.width}/${figure.height}"
  />
`;

export const Stale = () => html`
  <p class="stale" role="status">
    <${Glyph} name="warning" /><span><b>Out of date.</b> Until the error is mended, this is the last version that worked.</span>
  </p>
`;

/** @param {{ figure: Picture }} props */
function Figure({ figure }) {
  const [note, ...others] = figure.notes ?? [];
  const link = toOwner(figure.owner);
  const picture = figure.src
    ? html`<${Face} figure=${figure} isLazy />`
    : html`<span class="face missing" style="aspect-ratio:${figure.width}/${figure.height}">${figure.caption} cannot be printed</span>`;
  return html`
    <figure class=${note?.severity} style="--width:${figure.width}">
      ${link ? html`<a href=${link}>${picture}</a>` : picture}
      ${note && html`<span class="badge"><${Glyph} name=${note.severity} /></span>`}
      <figcaption>
        ${figure.caption} ${figure.copies > 1 && html`<b>×${figure.copies}</b>`}
        ${
          note &&
          html`<span class="trouble"><${Said} text=${note.message} isSentence /> ${others.length > 0 && `And ${others.length} more.`}</span>`
        }
      </figcaption>
    </figure>
  `;
}

/**
 * The cover stands alone on the right, as it does when the book is shut.
 * @param {{ figures: Picture[] }} props
 */
function Spreads({ figures }) {
  const lefts = figures.map((_, number) => number - 1).filter((number) => number % 2);
  if (figures.length % 2 === 0) lefts.push(figures.length - 1);
  return lefts.map(
    (left) => html`
      <div class="spread">
        ${[figures[left], figures[left + 1]].map((figure) => (figure ? html`<${Figure} figure=${figure} />` : html`<span />`))}
      </div>
    `,
  );
}

/** @param {{ print: Print, paper?: string }} props */
function Proof({ print, paper }) {
  const { data, refused, isBehind } = useView("proof", { stem: print.stem, paper }, { also: !gameState().checking });
  const [zoom, setZoom] = useState(1);
  const [wantsTroubled, setWantsTroubled] = useState(false);
  const all = data?.figures ?? [];
  const troubled = all.filter((figure) => figure.notes?.length);
  const figures = wantsTroubled && troubled.length ? troubled : all;
  const pieces = all.reduce((sum, figure) => sum + (figure.isBack ? 0 : figure.copies), 0);
  return html`
    <div class="work-head">
      <h1>${print.name}</h1>
      <span class="count">${data && counted(pieces, data.form === "cards" ? "card" : "page")}</span>
      ${isBehind && html`<span class="spinner" role="img" aria-label="Drawing" />`}
      <div class="actions">
        ${
          troubled.length > 0 &&
          html`
            <label class="tick">
              <input type="checkbox" checked=${wantsTroubled} onChange=${() => setWantsTroubled(!wantsTroubled)} />
              Only the ${troubled.length} with problems
            </label>
          `
        }
        ${
          data?.paper &&
          html`
            <select aria-label="Paper" value=${data.paper} onChange=${onValue((value) => go(toProof(print.stem, value)))}>
              ${gameState().papers.map(({ id, name }) => html`<option value=${id}>On ${name}</option>`)}
            </select>
          `
        }
        <input type="range" aria-label="Size" min="0.5" max="2" step="0.1" value=${zoom} onInput=${onValue((value) => setZoom(Number(value)))} />
        ${Object.entries(print.pdfs).map(([name, href]) => html`<a class="button main" href=${href} target="_blank">${name} PDF</a>`)}
      </div>
    </div>
    ${data?.stale && all.length > 0 && html`<${Stale} />`}
    <div class="table ${data?.stale ? "is-stale" : ""}" tabindex="0" style="--zoom:${zoom}">
      ${data?.stale && !all.length && html`<${Empty} title="This cannot be shown yet"><p>It appears once the error is mended.</p><//>`}
      ${refused && html`<${Empty} title="This cannot be shown"><p><${Refusal} refused=${refused} /></p><//>`}
      ${!data && !refused && html`<${Empty} title="Typesetting…"><p>The first time takes a few seconds.</p><//>`}
      ${data && html`<${NoteList} notes=${data.notes} isBrief />`}
      <div class="figures ${data?.form ?? ""}">
        ${data?.form === "spreads" ? html`<${Spreads} figures=${figures} />` : figures.map((figure) => html`<${Figure} figure=${figure} />`)}
      </div>
    </div>
  `;
}

/** @param {Route} props */
export function Proofs({ name, query }) {
  const { prints } = gameState();
  const print = name
    ? prints.find((one) => one.stem === name)
    : (prints.find((one) => one.part !== "book") ?? prints[0]);
  useTitle(print?.name);
  const groups = Object.entries(PARTS).map(([part, label]) => ({
    label,
    own: prints.filter((one) => one.part === part),
  }));
  return html`
    <div class="page proofs">
      <nav class="side" aria-label="Prints">
        ${groups.map(
          ({ label, own }) =>
            own.length > 0 &&
            html`
              <p class="group">${label}</p>
              ${own.map(
                (one) =>
                  html`<a class="row" href=${toProof(one.stem)} aria-current=${one === print ? "page" : null}>${one.name}</a>`,
              )}
            `,
        )}
      </nav>
      <main id="work" class="work">
        ${
          print
            ? html`<${Proof} key=${print.stem} print=${print} paper=${query.paper} />`
            : html`
                <div class="work-head"><h1>${prints.length ? "There is no such print" : "This cannot be shown yet"}</h1></div>
                <div class="table"><${Empty} title="This page follows the game's files"><p>Mend them and save.</p><//></div>
              `
        }
      </main>
    </div>
  `;
}
