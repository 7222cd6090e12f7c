// The studio's frame: the bar, the page that the address names, and the list of problems.
import { html, render, useMemo } from "../vendor/htm-preact.js";
import { here } from "./address.js";
import { Bar } from "./bar.js";
import { Notice, Toast } from "./notices.js";
import { Problems, useProblemsList } from "./problems.js";
import { followHandles } from "./restarts.js";
import { SCREENS } from "./screens.js";
import { follow } from "./server.js";
import { useStore } from "./store.js";
import { restoreEdits } from "./unsaved.js";

function Studio() {
  const { state } = useStore();
  const [isOpen, setOpen] = useProblemsList(state);
  useMemo(() => state && followHandles(state), [state]);
  if (!state) return html`<main class="alone"><h1>Reading the game…</h1></main>`;

  const address = here();
  const home = state.access === "on" && state.kinds.length ? "cards" : "proofs";
  const [screen] = [address.page, home].flatMap((page) => SCREENS.filter((one) => one.page === page));
  return html`
    <header>
      <a class="skip" href="#work">Skip to the work</a>
      <${Bar} screens=${SCREENS} current=${screen.under ?? screen.page} isOpen=${isOpen} onToggle=${() => setOpen(!isOpen)} />
      <${Notice} edits=${screen.edits} />
      <${Toast} />
    </header>
    <${screen.Page} key="${state.gameId} ${state.handles.run}" name=${address.name} query=${address.query} />
    ${isOpen && html`<${Problems} onClose=${() => setOpen(false)} />`}
  `;
}

// A picture that misses its target must not replace the page.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
restoreEdits();
document.body.replaceChildren();
render(html`<${Studio} />`, document.body);
follow();
