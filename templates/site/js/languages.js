// The language switch. Anchors and a roll's inputs are the same in every language, so a reader keeps their place.
const { find, targetOf } = require("./core.js");

function open() {
  const [menu] = document.getElementsByClassName("languages");
  if (!(menu instanceof HTMLElement)) return;
  const keepPlace = () => {
    const search = document.querySelector(".explorer, .playing") ? location.search : "";
    for (const link of menu.querySelectorAll("a")) Object.assign(link, { search, hash: location.hash });
  };
  for (const type of ["toggle", "click"]) menu.addEventListener(type, keepPlace);
  const close = () => menu.removeAttribute("open");
  addEventListener("pointerdown", (event) => menu.contains(targetOf(event)) || close());
  addEventListener("pagehide", close);
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    close();
    find(menu, "summary").focus();
  });
}

module.exports = { open };
