// Keeps the list of games on the device, and shows which of the games are kept too.
// games.html includes this script, so it stands alone.
if (location.protocol.startsWith("http") && navigator.serviceWorker) {
  const workers = navigator.serviceWorker;
  // The list holds nothing that a reader could lose, so a new one is shown at once.
  if (workers.controller) workers.addEventListener("controllerchange", () => location.reload());
  workers
    .register("games-sw.js", { updateViaCache: "none" })
    .then((registration) => registration.active && registration.update())
    .catch(() => {}); // There is no signal, or the host forbids workers.

  /** worker.js names its caches, and marks those that lack files. @param {string} folder */
  const hasWholeCopy = async (folder) => {
    const names = (await caches.keys()).filter((name) => name.startsWith(`rulepress ${folder} `));
    const marks = await Promise.all(names.map((cacheName) => caches.match(`${folder}?unfinished`, { cacheName })));
    return marks.some((mark) => !mark);
  };

  addEventListener("pageshow", async () => {
    for (const game of document.querySelectorAll("article")) {
      const cover = /** @type {HTMLAnchorElement} */ (game.querySelector(".cover"));
      const folder = new URL(".", cover.href).href;
      const registration = await workers.getRegistration(folder).catch(() => null);
      const isStored = registration?.scope === folder && Boolean(registration.active) && (await hasWholeCopy(folder));
      game.querySelector(".stored")?.toggleAttribute("hidden", !isStored);
      game.querySelector(".unstored")?.toggleAttribute("hidden", isStored);
    }
  });
}
