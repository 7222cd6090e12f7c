// The card editor: a kind's entries, the printed face of one, and its form.
/** @import { Changes, Control, Entry, EntryRow, KindView, Route, Saving } from "./types.js" */
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";
import { go, here, toCard, toFile, useTitle } from "./address.js";
import { CardStage } from "./card-stage.js";
import { Field } from "./field.js";
import { Empty, Glyph, iconAddress, onValue, Refusal, Stepper, Tool, Trouble } from "./parts.js";
import { Drawing, TABLE, toSettings, toTable, useReshape } from "./reshape.js";
import { change, upload, useView } from "./server.js";
import { canEdit, gameState, tellRefusal } from "./store.js";
import { editOf } from "./unsaved.js";
import { useVisit } from "./visit.js";

const MOST_LISTED = 400;

/** @param {{ kind: string, data: KindView | null, current?: string, onAdd: () => void }} props */
function EntryList({ kind, data, current, onAdd }) {
  const [words, setWords] = useState("");
  /** @type {{ current: HTMLElement }} */
  const list = useRef();
  const { kinds, notes } = gameState();
  const found = (data?.entries ?? []).filter((one) => one.name.toLowerCase().includes(words.trim().toLowerCase()));
  /** @param {EntryRow} row */
  const trouble = ({ id, name }) =>
    notes.find(({ owner, message }) =>
      owner.kind ? owner.kind === kind && owner.entry === id : message.includes(`“${name}”`),
    );
  useEffect(() => {
    list.current.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return html`
    <nav class="side" aria-label="Entries">
      <div class="side-head">
        <select aria-label="Kind" value=${kind} onChange=${onValue((value) => go(toCard(value)))}>
          ${kinds.map((one) => html`<option value=${one.id}>${one.name} (${one.count})</option>`)}
        </select>
        ${canEdit() && html`<button type="button" class="main" onClick=${onAdd}><${Glyph} name="add" />New</button>`}
      </div>
      ${gameState().access !== "off" && html`<a class="button" href=${toTable(kind)}><${Drawing} path=${TABLE} />See as a table</a>`}
      <input type="search" class="filter" aria-label="Find a card" placeholder="Find a card" value=${words} onInput=${onValue(setWords)} />
      <div class="rows" ref=${list}>
        ${found.slice(0, MOST_LISTED).map(
          (one) => html`
            <a class="row" key=${one.id} href=${toCard(kind, one.id)} aria-current=${one.id === current ? "page" : null}>
              <span class="swatch" style="--colour:${one.colour}"><img src=${iconAddress(one.icon)} alt="" loading="lazy" /></span>
              <span class="name">${one.name}</span>
              <${Trouble} severity=${trouble(one)?.severity} />
              ${one.copies !== 1 && html`<span class="count">×${one.copies}</span>`}
            </a>
          `,
        )}
        ${found.length > MOST_LISTED && html`<p class="help">Type above to find the other ${found.length - MOST_LISTED}.</p>`}
      </div>
    </nav>
  `;
}

/**
 * Links follow a new name, but the designer's own sentences are never rewritten. This says where they have the old one.
 * @param {{ kind: string, entry: Entry }} props
 */
function OldName({ kind, entry }) {
  const [formerly] = useState(String(entry.values.name ?? ""));
  const isRenamed = formerly !== "" && formerly !== entry.values.name;
  const { data } = useView("kind", isRenamed ? { kind, entry: entry.id, formerly } : undefined);
  const places = (isRenamed && data?.stillNamed) || [];
  /** @param {{ file: string, line: number }} place */
  const link = ({ file, line }) => html`<li><a href=${toFile(file, line)}>${file}, line ${line}</a></li>`;
  return (
    places.length > 0 &&
    html`<div class="aside old-name" role="status">“${formerly}” is still written out in:<ul class="effects">${places.map(link)}</ul></div>`
  );
}

/**
 * @param {object} props
 * @param {string} props.kind
 * @param {KindView & { entry: Entry }} props.data
 * @param {(key: string) => Saving} props.saving
 * @param {() => void} props.onCopy
 * @param {() => void} props.onRemove
 */
function Form({ kind, data, saving, onCopy, onRemove }) {
  const { entry, controls, choices } = data;
  // A field stays where it is while it is being filled in.
  const [rare] = useState(() => new Set(controls.filter((control) => control.isRare).map((control) => control.name)));
  /** @param {Control} control */
  const field = (control) => {
    const place = entry.fixedAt[control.name];
    const fixed = place === undefined ? undefined : place && `In ${place}.`;
    return html`
      <${Field} key=${control.name} control=${control} values=${entry.values} choices=${choices}
        saving=${saving(control.name)} disabled=${!canEdit() || place !== undefined} fixed=${fixed} />
    `;
  };
  return html`
    <div class="panel-head">
      <div><h2>${data.name}</h2><p class="place">${entry.place}</p></div>
      ${
        canEdit() &&
        !entry.fixed &&
        html`
          <${Tool} glyph="copy" label="Copy this card" onClick=${onCopy} />
          <${Tool} glyph="remove" label="Remove this card" onClick=${onRemove} />
        `
      }
    </div>
    <div class="panel-body" tabindex=${canEdit() && !entry.fixed ? null : 0}>
      ${entry.fixed && html`<p class="aside">This card is read-only here. ${entry.fixed}</p>`}
      <${OldName} kind=${kind} entry=${entry} />
      <div class="fields">${controls.filter((control) => !rare.has(control.name)).map(field)}</div>
      <details>
        <summary>More fields</summary>
        <div class="fields">${controls.filter((control) => rare.has(control.name)).map(field)}</div>
      </details>
      ${canEdit() && html`<p class="help"><a href=${toSettings(`kinds/${kind}`)}>Add or change fields</a></p>`}
    </div>
  `;
}

/** @param {{ kind: string, wanted?: string }} props */
function Kind({ kind, wanted }) {
  const view = useView("kind", { kind, entry: wanted }, { isForm: true });
  const { data, refused } = view;
  const { visit, add } = useVisit(kind, wanted, view);
  const entry = visit.early ?? data?.entry;
  const name = entry?.values.name ?? entry?.id;
  useTitle(name || "New card");

  /** @param {Changes["set-field"]} answer */
  const renamed = (answer) => {
    if (here().query.entry === visit.id && answer.entry !== visit.id) go(toCard(kind, answer.entry), { replace: true });
    visit.id = answer.entry;
  };
  /** @param {string} key @returns {Saving} */
  const saving = (key) => ({ action: "set-field", body: () => ({ kind, entry: visit.id, key }), done: renamed });
  // A new card's name is ready to be typed over, and is again once the card has been given one.
  useLayoutEffect(() => {
    const nameBox = /** @type {HTMLInputElement | null} */ (document.getElementById("field-name"));
    if (visit.early && !visit.early.id) nameBox?.focus();
    else if (visit.early && document.activeElement === nameBox && !editOf(saving("name")))
      queueMicrotask(() => nameBox?.select());
  }, [visit.early]);
  const onAdd = () => add(() => ({ kind }));
  const onCopy = () => add(() => ({ kind, entry: visit.id }), entry?.values);
  const { ask, dialog } = useReshape();
  const onRemove = () =>
    ask({
      action: "remove-entry",
      body: () => ({ kind, entry: visit.id, was: entry?.values }),
      question: `Remove “${name}”?`,
      verb: "Remove",
      said: `Removed “${name}”`,
    }).catch(tellRefusal);
  /** @param {string} value */
  const setPicture = (value) =>
    change("set-field", () => ({ ...saving("image").body(), was: entry?.values.image, value }));
  /** @param {File} file */
  const onPicture = (file) => upload(file).then(setPicture).catch(tellRefusal);

  /** A card has no neighbours until it is in the list. @param {string} id */
  const onPick = (id) => visit.early || go(toCard(kind, id));

  const items = data?.entries.map((one) => ({ key: one.id, name: one.name })) ?? [];
  // The last card's form stays in view until the chosen one's arrives, and must not take what is meant for that.
  const isLeaving = Boolean(wanted) && wanted !== visit.id && !visit.early;
  const takesPicture = canEdit() && entry && !("image" in entry.fixedAt);
  return html`
    <div class="page editor cards">
      <${EntryList} kind=${kind} data=${data} current=${wanted} onAdd=${onAdd} />
      <main id="work" class="work">
        <h1 class="unseen">${name ?? data?.plural ?? "Cards"}</h1>
        ${refused && html`<div class="stage"><${Empty} title="This cannot be shown"><p><${Refusal} refused=${refused} /></p><//></div>`}
        ${
          data?.entries.length === 0 &&
          html`
            <div class="stage">
              <${Empty} title=${gameState().failed ? "These cards cannot be read" : `No ${data.plural} yet`}>
                ${canEdit() && !gameState().failed && html`<button type="button" class="main" onClick=${onAdd}>Add the first</button>`}
              <//>
            </div>
          `
        }
        ${
          data &&
          items.length > 0 &&
          html`
            <${CardStage} kind=${kind} plural=${data.plural} entry=${wanted} onPicture=${takesPicture && onPicture}
              hasIcon=${Boolean(entry?.values.icon)} onNoPicture=${takesPicture && (() => setPicture("").catch(tellRefusal))}>
              <${Stepper} items=${items} current=${wanted} onPick=${onPick} />
            <//>
          `
        }
      </main>
      <section class="panel" aria-label="Fields" inert=${isLeaving}>
        ${data && entry && html`<${Form} key=${visit.key} kind=${kind} data=${{ ...data, entry }} saving=${saving} onCopy=${onCopy} onRemove=${onRemove} />`}
      </section>
      ${dialog}
    </div>
  `;
}

/** @param {Route} props */
export function Cards({ name, query }) {
  const kind = name || gameState().kinds[0]?.id;
  if (kind) return html`<${Kind} key=${kind} kind=${kind} wanted=${query.entry} />`;
  return html`
    <main id="work" class="alone">
      <h1>There are no cards to show</h1>
      <p>Add a kind of card under <a href=${toSettings("game")}>Game</a>, or in <code>kinds.yaml</code>.</p>
    </main>
  `;
}
