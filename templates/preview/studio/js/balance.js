// A deck's cost curve, and its cards counted by any other field.
/** @import { Route, Tally } from "./types.js" */
import { html } from "../vendor/htm-preact.js";
import { go, toBalance, useTitle } from "./address.js";
import { counted, Empty, onValue, Refusal, titled } from "./parts.js";
import { Stale } from "./proofs.js";
import { useView } from "./server.js";
import { gameState } from "./store.js";

/** @param {{ tally: Tally, cards: number }} props */
function Counts({ tally, cards }) {
  const most = Math.max(...tally.counts.map(({ count }) => count));
  return html`
    <section class="tally">
      <h2>${tally.label} ${tally.mean !== null && html`<span class="count">average ${tally.mean.toFixed(2)}</span>`}</h2>
      <table aria-label=${tally.label}>
        ${tally.counts.map(
          ({ label, count }) => html`
            <tr>
              <th scope="row">${label}</th>
              <td class="length"><span style="width:${(100 * count) / most}%" /></td>
              <td>${count}</td>
              <td class="count">${Math.round((100 * count) / cards)}%</td>
            </tr>
          `,
        )}
      </table>
    </section>
  `;
}

/** @param {Route} props */
export function Balance({ name, query }) {
  const { data, refused } = useView("balance", { deck: name, by: query.by });
  const deck = data?.deck;
  useTitle("Balance");
  return html`
    <div class="page proofs">
      <nav class="side" aria-label="Decks">
        <p class="group">Decks</p>
        ${data?.decks.map(
          ({ id, name }) =>
            html`<a class="row" href=${toBalance(id, query.by)} aria-current=${id === deck?.id ? "page" : null}>${name}</a>`,
        )}
      </nav>
      <main id="work" class="work">
        <div class="work-head">
          <h1>${deck?.name ?? "Balance"}</h1>
          ${
            deck &&
            html`
              <span class="count">${counted(deck.cards, "card")}, ${deck.entries} different</span>
              <div class="actions">
                <select
                  aria-label="Count by"
                  value=${data.paths.includes(query.by) ? query.by : ""}
                  onChange=${onValue((by) => go(toBalance(deck.id, by)))}
                >
                  <option value="">The main fields</option>
                  ${data.paths.map((path) => html`<option value=${path}>${titled(path)}</option>`)}
                </select>
              </div>
            `
          }
        </div>
        ${deck && gameState().failed && html`<${Stale} />`}
        <div class="table" tabindex="0">
          ${refused && html`<${Empty} title="Nothing to count"><p><${Refusal} refused=${refused} /></p><//>`}
          ${deck?.fields.length === 0 && html`<${Empty} title="No numbers or choices"><p>Choose a field to count by.</p><//>`}
          <div class="tallies">${deck?.fields.map((tally) => html`<${Counts} tally=${tally} cards=${deck.cards} />`)}</div>
        </div>
      </main>
    </div>
  `;
}
