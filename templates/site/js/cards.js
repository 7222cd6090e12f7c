// Filters a kind's cards, and draws from them as from a shuffled deck.
Site.onOpen.push((page) => {
  const form = page.querySelector(".filters");
  if (!form) return;
  const grid = page.querySelector(".cards");
  const cards = [...grid.children];
  const selects = [...form.querySelectorAll("select")];
  const status = form.querySelector("[role=status]");
  const showAll = form.querySelector(".show-all");
  let matching = cards;
  let deck = [];

  function show(shown, message, isDrawn) {
    const wanted = new Set(shown);
    for (const card of cards) card.hidden = !wanted.has(card);
    grid.classList.toggle("drawn", isDrawn);
    status.textContent = message;
    showAll.hidden = shown.length === cards.length;
  }

  function filter() {
    const chosen = selects.filter((select) => select.value);
    const sets = chosen.map((select) => new Set(select.selectedOptions[0].dataset.cards.split(" ").map(Number)));
    matching = cards.filter((_, position) => sets.every((set) => set.has(position)));
    deck = [];
    form.querySelector(".draw").disabled = !matching.length;
    show(matching, Site.fill(form.dataset.shown, { number: matching.length, count: cards.length }), false);
    return new URLSearchParams(chosen.map((select) => [select.dataset.field, select.value]));
  }

  form.onchange = () => Site.keep(filter());
  form.querySelector(".draw").onclick = () => {
    if (!deck.length) deck = matching.flatMap((card) => Array(Number(card.dataset.copies)).fill(card));
    if (!deck.length) deck = [...matching];
    const [card] = deck.splice(Math.floor(Math.random() * deck.length), 1);
    const name = card.querySelector(".card-title").textContent;
    show([card], Site.fill(form.dataset.drawn, { name, count: deck.length }), true);
    form.querySelector(".actions").scrollIntoView({ block: "start" });
  };
  showAll.onclick = () => {
    for (const select of selects) select.value = "";
    Site.keep(filter());
    form.querySelector(".draw").focus();
  };

  for (const select of selects) {
    const wanted = Site.settings().get(select.dataset.field);
    select.value = [...select.options].some((option) => option.value === wanted) ? wanted : "";
  }
  filter();
});
