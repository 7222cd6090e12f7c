// The printed pages of the chapter or handout that is being written.
import { html, useEffect, useRef } from "../vendor/htm-preact.js";
import { toProof } from "./address.js";
import { counted, Empty, Glyph, Refusal } from "./parts.js";
import { NoteList } from "./problems.js";
import { Face, Stale } from "./proofs.js";
import { useView } from "./server.js";

/** @param {string} text */
const lettersOf = (text) => text.toLowerCase().replace(/:[a-z-]+:|[^\p{L}\p{N}]/gu, "");

/** @param {{ file: string, heading: string }} props `heading` is the one that the cursor is under. */
export function LivePages({ file, heading }) {
  const { data, refused, isBehind } = useView("pages", { file });
  /** @type {{ current: HTMLElement }} */
  const table = useRef();
  const figures = data?.figures ?? [];
  const headings = figures.flatMap((figure, page) => figure.headings.map(([name, down]) => ({ name, down, page })));
  const current = headings.find(({ name }) => heading && lettersOf(name) === lettersOf(heading));
  useEffect(() => {
    const page = current && table.current.querySelectorAll("img")[current.page];
    if (!page) return;
    const top = page.offsetTop + page.offsetHeight * current.down - 60;
    const below = top - table.current.scrollTop;
    if (below < -60 || below > table.current.clientHeight * 0.6) table.current.scrollTo({ top });
  }, [current?.name, current?.page]);
  return html`
    <section class="live-pages" aria-label="Pages">
      <div class="work-head">
        <h2>${figures.length ? counted(figures.length, "page") : "Pages"}</h2>
        ${isBehind && html`<span class="spinner late" role="img" aria-label="Drawing" />`}
        <div class="actions">
          ${
            data?.stem &&
            html`<a class="button" href=${toProof(data.stem)}><${Glyph} name="proofs" />${data.stem === "rulebook" ? "Whole book" : "Proof and PDF"}</a>`
          }
        </div>
      </div>
      ${data?.stale && figures.length > 0 && html`<${Stale} />`}
      <div class="table ${data?.stale ? "is-stale" : ""}" tabindex="0" ref=${table}>
        ${refused && html`<${Empty} title="Nothing to show"><p><${Refusal} refused=${refused} /></p><//>`}
        ${!data && !refused && html`<${Empty} title="Typesetting…"><p>The first time takes a few seconds.</p><//>`}
        ${data?.stale && !figures.length && html`<${Empty} title="No pages yet"><p>They appear once the error is mended.</p><//>`}
        ${data && html`<${NoteList} notes=${data.notes} isBrief />`}
        ${figures.map((figure) => html`<${Face} figure=${figure} />`)}
        ${data?.stem === "rulebook" && figures.length > 0 && html`<p class="tip">The whole book adds page numbers, and may start this lower on a page.</p>`}
      </div>
    </section>
  `;
}
