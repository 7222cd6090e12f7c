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

  addEventListener("pageshow", async () => {
    for (const game of document.querySelectorAll("article")) {
      const cover = /** @type {HTMLAnchorElement} */ (game.querySelector(".cover"));
      const folder = new URL(".", cover.href).href;
      const registration = await workers.getRegistration(folder).catch(() => null);
      const isStored = registration?.scope === folder && Boolean(registration.active);
      game.querySelector(".stored")?.toggleAttribute("hidden", !isStored);
      game.querySelector(".unstored")?.toggleAttribute("hidden", isStored);
    }
  });
}
