// Keeps the site on the device once it has been visited. A site opened from disk is there already.
if (location.protocol.startsWith("http")) {
  document.head.append(Site.element("link", { rel: "manifest", href: Site.href("manifest.webmanifest") }));
}

if (location.protocol.startsWith("http") && navigator.serviceWorker) {
  const worker = Site.href("sw.js");
  let isFromCache = navigator.serviceWorker.controller?.scriptURL === worker;

  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isFromCache && !document.querySelector(".updated")) {
      const reload = Site.element(
        "button",
        { className: "button main", onclick: () => location.reload() },
        WORDS.reload,
      );
      const notice = Site.element("p", { className: "updated panel" }, WORDS.updated, reload);
      notice.setAttribute("role", "status");
      document.querySelector("main").append(notice);
    }
    isFromCache = true;
  });

  // With no signal, or where a host forbids workers, this fails and the site carries on as it is.
  addEventListener("load", () =>
    navigator.serviceWorker
      .register(worker, { updateViaCache: "none" })
      .then((registration) => registration.active && registration.update())
      .catch(() => {}),
  );
}
