// Asks the server for news, which it holds back until there is some. A save reloads the page, and a problem that
// proofing has found is added to it.
(async () => {
  let { version = "", own } = document.currentScript?.dataset ?? {};
  const overlay = document.getElementById("rulepress-preview")?.shadowRoot;
  const [lost, found] = [".lost", ".found"].map((name) => overlay?.querySelector(name));
  let shown = "";
  /** @param {number} ms */
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // A browser has few connections to share among its tabs, so a hidden tab gives its own up.
  let waiting = new AbortController();
  document.addEventListener("visibilitychange", () => waiting.abort());
  addEventListener("pagehide", () => waiting.abort());

  for (let failures = 0; ; ) {
    if (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
    waiting = new AbortController();
    try {
      const answer = await fetch(`${own}after/${version}`, { signal: waiting.signal });
      if (!answer.ok) throw new Error(answer.statusText);
      const latest = await answer.text();
      if (latest.split("-")[0] !== version.split("-")[0]) return location.reload();
      const notes = latest === version ? shown : (await (await fetch(`${own}notes`)).text()).trim();
      if (found && notes !== shown) found.innerHTML = notes;
      [version, shown] = [latest, notes];
      failures = 0;
    } catch {
      if (waiting.signal.aborted) continue;
      failures += 1;
      await pause(500);
    }
    lost?.toggleAttribute("hidden", failures < 2);
  }
})();
