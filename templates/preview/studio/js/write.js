// The Write screen: any of the game's text files, with a chapter's or a handout's pages beside it.
/** @import { Note, Route } from "./types.js" */
/** @import { FileView } from "./writing.js" */
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { go, toFile, useTitle } from "./address.js";
import { NotSaved, useSaved } from "./field.js";
import { FileList } from "./file-list.js";
import { LivePages } from "./live-pages.js";
import { Dialog, Empty, Refusal, Tool } from "./parts.js";
import { NoteList } from "./problems.js";
import { change, get, useView } from "./server.js";
import { canEdit, gameState, tell, tellRefusal } from "./store.js";
import { showPlace, TextEditor } from "./text-editor.js";
import { TextTools } from "./text-tools.js";

// Longer than a field's, since most of a sentence's pauses are not worth typesetting.
const PAUSE = 350;
// While a link or a look-up is half typed, saving would only bring a warning about it.
const LONG_PAUSE = 4000;
const NOUNS = { chapters: "chapter", handouts: "handout", other: "file" };

/** Removes the file, and asks first if anything uses it. @param {{ view: FileView, title: string }} props */
function Remove({ view: { file, part }, title }) {
  const [uses, setUses] = useState(/** @type {Note[]} */ ([]));
  const close = () => setUses([]);
  const remove = () =>
    change("remove-document", undefined, undefined, { file }).then(() => {
      tell({ message: `Removed “${title}”`, canUndo: true });
      go(toFile(""));
    }, tellRefusal);
  const ask = () =>
    get("document-uses", { file }).then(({ notes }) => (notes.length ? setUses(notes) : remove()), tellRefusal);
  return html`
    <${Tool} glyph="remove" label=${`Remove this ${NOUNS[part]}`} onClick=${ask} />
    ${
      uses.length > 0 &&
      html`
        <${Dialog} title=${`Remove “${title}”?`} onClose=${close}>
          <p>Without it, the game would have these errors.</p>
          <${NoteList} notes=${uses} />
          <div class="buttons">
            <button type="button" data-first onClick=${close}>Keep it</button>
            <button type="button" class="main" onClick=${remove}>Remove it</button>
          </div>
        <//>
      `
    }
  `;
}

/** @param {{ view: FileView, title: string, query: Route["query"] }} props */
function OpenFile({ view, title, query }) {
  const { file, part, exists, values } = view;
  /** @type {{ current: HTMLTextAreaElement }} */
  const box = useRef();
  const [heading, setHeading] = useState("");
  const saving = /** @type {const} */ ({ action: "set-file", sentAs: "text", body: () => ({ file }) });
  const saved = useSaved(values, "text", saving, "Text");
  const notes = gameState().notes.filter((note) => note.at?.file === file);
  const isProse = /\.(md|markdown)$/i.test(file);
  // The line leaves the address once it is shown, so that the same problem's link works again.
  useEffect(() => {
    if (!query.line) return;
    showPlace(box.current, Number(query.line) || 1, Number(query.column) || 1);
    go(toFile(file), { replace: true });
  }, [query.line]);
  /** @param {string} text @param {boolean} isHalfTyped */
  const onText = (text, isHalfTyped) => saved.put(text, false, isHalfTyped ? LONG_PAUSE : PAUSE);
  const create = () => change("set-file", () => ({ file, was: null, text: "" })).catch(tellRefusal);

  return html`
    <main id="work" class="writing ${part === "other" ? "" : "has-pages"}">
      <div class="text-side">
        <div class="work-head">
          <div class="file-name"><h1>${title}</h1>${title !== file && html`<p class="place">${file}</p>`}</div>
          ${canEdit() && exists && html`<${Remove} view=${view} title=${title} />`}
        </div>
        ${canEdit() && exists && isProse && html`<${TextTools} box=${box} />`}
        ${
          !exists &&
          html`<p class="notice">The game has no such file. ${canEdit() && html`<button type="button" onClick=${create}>Create it</button>`}</p>`
        }
        <${TextEditor} box=${box} label=${`Text of ${file}`} text=${saved.shown} notes=${notes} isProse=${isProse}
          readOnly=${!exists || !canEdit()} onText=${onText} onLeave=${saved.leave} onHeading=${setHeading} />
        <div class="text-notes" aria-live="polite">
          <${NotSaved} saved=${saved} />
          ${
            saved.refused?.isConflict &&
            exists &&
            html`<details><summary>What the file has now</summary><pre tabindex="0">${values.text}</pre></details>`
          }
          <${NoteList} notes=${notes} isBrief />
        </div>
      </div>
      ${part !== "other" && html`<${LivePages} file=${file} heading=${heading} />`}
    </main>
  `;
}

/** @param {Route} props */
export function Write({ query }) {
  const list = useView("files", {});
  const files = list.data?.files ?? [];
  const { data, refused } = useView("file", query.file ? { file: query.file } : undefined, { isForm: true });
  const title = files.find(({ file }) => file === query.file)?.title ?? query.file;
  useTitle(title);
  useEffect(() => {
    const first = files.find(({ part }) => part === "chapters") ?? files[0];
    if (!query.file && first && !list.isBehind) go(toFile(first.file), { replace: true });
  });
  const trouble = list.refused ?? refused;
  return html`
    <div class="page write">
      <${FileList} files=${files} current=${query.file} />
      ${
        data && data.file === query.file
          ? html`<${OpenFile} key=${data.file} view=${data} title=${title} query=${query} />`
          : html`
              <main id="work" class="work">
                <h1 class="unseen">Write</h1>
                ${trouble && html`<${Empty} title="This cannot be shown"><p><${Refusal} refused=${trouble} /></p><//>`}
              </main>
            `
      }
    </div>
  `;
}
