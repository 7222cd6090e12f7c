// The game's text files, with the means to add a chapter or a handout.
/** @import { Refusal as Refused } from "./types.js" */
/** @import { FileRow, Part } from "./writing.js" */
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { go, toFile } from "./address.js";
import { Dialog, onValue, Refusal, Tool, Trouble } from "./parts.js";
import { change } from "./server.js";
import { canEdit, gameState } from "./store.js";

/** @type {{ part: Part, name: string, noun?: string, about?: string }[]} */
const GROUPS = [
  { part: "chapters", name: "Chapters", noun: "chapter", about: "A chapter is part of the rulebook and the site." },
  { part: "handouts", name: "Handouts", noun: "handout", about: "A handout is printed on its own, for the table." },
  { part: "other", name: "Other files" },
];

/** @param {{ group: (typeof GROUPS)[number], onClose: () => void }} props */
function Adding({ group, onClose }) {
  const [title, setTitle] = useState("");
  const [isSent, setSent] = useState(false);
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    if (isSent) return;
    setSent(true);
    change("add-document", undefined, undefined, { part: group.part, title })
      .then(({ file }) => {
        onClose();
        go(toFile(file, 3));
      }, setRefused)
      .finally(() => setSent(false));
  }
  return html`
    <${Dialog} title=${`New ${group.noun}`} onClose=${onClose}>
      <form class="copy-form" onSubmit=${onSubmit}>
        <p>${group.about}</p>
        <label for="new-title">Title</label>
        <input id="new-title" type="text" maxlength="120" data-first value=${title} onInput=${onValue(setTitle)} />
        ${refused && html`<p class="refused" role="alert"><${Refusal} refused=${refused} /></p>`}
        <div class="buttons">
          <button type="button" onClick=${onClose}>Cancel</button>
          <button class="main">Add ${group.noun}</button>
        </div>
      </form>
    <//>
  `;
}

/** @param {{ files: FileRow[], current?: string }} props */
export function FileList({ files, current }) {
  const [adding, setAdding] = useState(/** @type {(typeof GROUPS)[number] | null} */ (null));
  /** @type {{ current: HTMLElement }} */
  const list = useRef();
  useEffect(() => {
    list.current.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current, files.length]);
  /** @param {FileRow} row */
  const link = ({ file, title, exists }) => html`
    <a class="row ${exists ? "" : "is-absent"}" key=${file} href=${toFile(file)} title=${file} aria-current=${file === current ? "page" : null}>
      <span class="name">${title}</span>
      <${Trouble} severity=${gameState().notes.find((note) => note.at?.file === file)?.severity} />
    </a>
  `;
  return html`
    <nav class="side file-list" aria-label="Files" ref=${list}>
      ${GROUPS.map(
        (group) => html`
          <div class="file-group">
            <p class="group">${group.name}</p>
            ${group.noun && canEdit() && html`<${Tool} glyph="add" label=${`New ${group.noun}`} onClick=${() => setAdding(group)} />`}
          </div>
          ${files.filter(({ part }) => part === group.part).map(link)}
        `,
      )}
      ${adding && html`<${Adding} group=${adding} onClose=${() => setAdding(null)} />`}
    </nav>
  `;
}
