// The Game screen: the game's title and look, its kinds of card, and what it prints, each beside a picture of it.
/** @import { Route } from "./types.js" */
/** @import { Outline, Section, SettingsView } from "./shaping.js" */
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { go, toCard, toProof, useTitle } from "./address.js";
import { KindFields } from "./kind-fields.js";
import { Empty, Glyph, Refusal, Tool } from "./parts.js";
import { NoteList } from "./problems.js";
import { Face } from "./proofs.js";
import { AskName, Drawing, PENCIL, TABLE, toSettings, toTable, useReshape } from "./reshape.js";
import { useView } from "./server.js";
import { SettingsForm } from "./settings-form.js";
import { canEdit, gameState, tellRefusal } from "./store.js";

export const GAME_GLYPH = "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5";
/** @type {Record<string, string | undefined>} */
const TITLES = { game: "Title, look and credits", "prints/book": "Rulebook", "prints/kit": "Convention kit" };

/** @param {{ at: string, outline: Outline | null }} props */
function Parts({ at, outline }) {
  const { ask } = useReshape();
  const [adding, setAdding] = useState(/** @type {Section | null} */ (null));
  const [withDeck, setWithDeck] = useState(true);
  const items = gameState().kinds.map((kind) => ({ at: `kinds/${kind.id}`, name: kind.name }));
  const kinds = { id: "kinds", name: "Kinds of card", one: "kind of card", items };
  const isKind = adding?.id === "kinds";
  // On a phone the list is a strip that scrolls sideways.
  useEffect(() => {
    document.querySelector(".side [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [at, Boolean(outline)]);
  /** @param {string} name */
  const add = (name) =>
    ask({
      action: isKind ? "add-kind" : "add-print",
      body: () => ({ name, withDeck, section: adding?.id }),
      question: `Add “${name}”?`,
      verb: "Add",
      done: (id) => go(toSettings(isKind ? `kinds/${id}` : `prints/${adding?.id}/${id}`)),
    });
  /** @param {{ at: string, name?: string }} item */
  const row = (item) => html`
    <a class="row" href=${toSettings(item.at)} aria-current=${item.at === at ? "page" : null}>
      <span class="name">${item.name ?? TITLES[item.at]}</span>
    </a>
  `;
  /** @param {Section} section */
  const group = (section) => html`
    <div class="side-group">
      <p class="group">${section.name}</p>
      ${section.one && canEdit() && html`<${Tool} glyph="add" label="Add a ${section.one}" onClick=${() => setAdding(section)} />`}
    </div>
    ${section.items.map(row)}
  `;
  return html`
    <nav class="side" aria-label="Parts of the game">
      ${row({ at: "game" })}${row({ at: "prints/book" })}${outline?.hasKit && row({ at: "prints/kit" })}
      ${[kinds, ...(outline?.sections ?? [])].map(group)}
      ${
        adding &&
        html`
          <${AskName} title="Add a ${adding.one}" verb="Add" label=${isKind ? "One of them is called" : "Name"} onName=${add}
            help=${isKind && "Such as Spell, Event or Hero. Each kind has its own fields and look."} onClose=${() => setAdding(null)}>
            ${isKind && html`<label class="tick"><input type="checkbox" checked=${withDeck} onChange=${() => setWithDeck(!withDeck)} />Print them as a deck of their own</label>`}
          <//>
        `
      }
    </nav>
  `;
}

/** A few faces or pages of a print, as they are now. @param {{ id: string, kind?: string }} props */
function Preview({ id, kind }) {
  const { prints, checking, failed } = gameState();
  const ids = prints.map((one) => one.stem.split("/").at(-1));
  // A deck that is split is printed under longer ids.
  const print = id ? (prints[ids.indexOf(id)] ?? prints[ids.findIndex((one) => one?.startsWith(`${id}-`))]) : undefined;
  const { data, isBehind } = useView("proof", print && { stem: print.stem }, { also: !checking });
  const figures = (print && data?.figures.filter((one) => one.src)) || [];
  const own = figures.filter((one) => !one.isBack && (!kind || one.owner?.kind === kind));
  const backs = figures.filter((one) => one.isBack).slice(0, 1);
  const shown = [...own.slice(0, 1), ...backs, ...own.slice(1)].slice(0, 4);
  const whyNone = kind
    ? "No deck has any of these cards, so none is printed."
    : "This is not printed: it has no cards, or it is not in this copy of the game.";
  return html`
    <section class="panel" aria-label="Preview">
      <div class="panel-head">
        <div><h2>${print?.name ?? "Preview"}</h2><p class="place">${failed ? "The last version that worked" : "As it prints"}</p></div>
        ${isBehind && html`<span class="spinner late" role="img" aria-label="Drawing" />`}
        ${print && html`<a class="button" href=${toProof(print.stem)}>See all</a>`}
      </div>
      <div class="table samples ${failed ? "is-stale" : ""}" tabindex="0">
        ${print && data && html`<${NoteList} notes=${data.notes} isBrief />`}
        ${shown.map((figure) => html`<figure><${Face} figure=${figure} /></figure>`)}
        ${!print && !failed && html`<p>${whyNone}</p>`}
      </div>
    </section>
  `;
}

/** The buttons that rename and remove a kind or a print. @param {{ at: string, name: string }} props */
function Actions({ at, name }) {
  const { ask, dialog } = useReshape();
  const [isRenaming, setRenaming] = useState(false);
  const kind = at.startsWith("kinds/") && at.split("/")[1];
  /** @param {string} wanted */
  const rename = (wanted) =>
    ask({
      action: kind ? "rename-kind" : "rename-print",
      body: () => ({ kind, at, name: wanted }),
      question: `Rename “${name}”?`,
      verb: "Rename",
      said: `Renamed “${name}” everywhere`,
      done: (id) => go(toSettings(at.replace(/[^/]+$/, id)), { replace: true }),
    });
  const remove = () =>
    ask({
      action: kind ? "remove-kind" : "remove-named",
      body: () => ({ kind, at }),
      question: `Remove “${name}”?`,
      verb: "Remove",
      said: `Removed “${name}”`,
      done: () => go(toSettings("game")),
    }).catch(tellRefusal);
  return html`
    <div class="actions">
      ${kind && html`<a class="button" href=${toCard(kind)}><${Glyph} name="cards" />Edit cards</a>`}
      ${kind && html`<a class="button" href=${toTable(kind)}><${Drawing} path=${TABLE} />Table</a>`}
      ${
        canEdit() &&
        html`
          <button type="button" onClick=${() => setRenaming(true)}><${Drawing} path=${PENCIL} />Rename</button>
          <${Tool} glyph="remove" label="Remove ${name}" onClick=${remove} />
        `
      }
    </div>
    ${
      isRenaming &&
      html`<${AskName} title="Rename “${name}”" verb="Rename" start=${name} onName=${rename} onClose=${() => setRenaming(false)}
        help="Its file gets the new name too, and whatever uses it follows." />`
    }
    ${dialog}
  `;
}

/** @param {{ at: string, outline: Outline | null }} props */
function Settings({ at, outline }) {
  const { data, refused } = useView("settings", { at }, { isForm: true });
  const kind = at.startsWith("kinds/") ? at.split("/")[1] : undefined;
  const title = TITLES[at] ?? data?.name ?? "";
  useTitle(title);
  /** @param {SettingsView} view */
  const form = ({ form, fields, choices }) => html`
    <div class="settings">
      ${fields && html`<${KindFields} kind=${kind} fields=${fields} types=${outline?.types ?? []} choices=${choices} />`}
      <${SettingsForm} form=${form} choices=${choices} />
    </div>
  `;
  return html`
    <main id="work" class="work">
      <div class="work-head">
        <h1>${title || "Game"}</h1>
        <span class="place">${data?.file}</span>
        ${data?.name && html`<${Actions} at=${at} name=${data.name} />`}
      </div>
      <div class="settings-page" tabindex=${canEdit() ? null : 0}>
        ${refused && html`<${Empty} title="This cannot be shown"><p><${Refusal} refused=${refused} /></p><//>`}
        ${data && form(data)}
      </div>
    </main>
    ${data && html`<${Preview} id=${data.preview} kind=${kind} />`}
  `;
}

/** @param {Route} props */
export function Game({ name }) {
  const at = name.replace(/\/$/, "") || "game";
  const { data: outline } = useView("outline", {});
  return html`
    <div class="page editor shaping">
      <${Parts} at=${at} outline=${outline} />
      <${Settings} key=${at} at=${at} outline=${outline} />
    </div>
  `;
}
