// A path is from the game's folder, as in `rules/a.html#b`. In the single file, that is at `#rules/a:b`.
const isSingleFile = !rulepress.scriptAddress;
const root = new URL("..", isSingleFile ? "file:///" : new URL(rulepress.scriptAddress, document.baseURI));

const fragment = () => location.hash.slice(1).split("?")[0];

/** @param {string} path */
function hrefOf(path) {
  if (!isSingleFile) return new URL(path, root).href;
  return `#${path.replace(/\.html(#|$)/, (_, anchor) => anchor && ":")}`;
}

/** @param {HTMLAnchorElement} link */
function pathOf(link) {
  if (!isSingleFile) return link.href.slice(root.href.length);
  return link.hash.slice(1).replace(/:|$/, (anchor) => (anchor ? ".html#" : ".html"));
}

// A page's settings live in its address, so that they can be bookmarked and shared.
const readSettings = () => new URLSearchParams(isSingleFile ? location.hash.split("?")[1] : location.search);

/** @param {URLSearchParams} settings */
function keepSettings(settings) {
  const query = String(settings) && `?${settings}`;
  const address = isSingleFile ? `#${fragment()}${query}` : location.pathname + query + location.hash;
  history.replaceState(history.state, "", address);
}

/** Changes some settings and leaves the rest. Null removes one. @param {Record<string, string | null>} changes */
function updateSettings(changes) {
  const settings = readSettings();
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) settings.delete(name);
    else settings.set(name, value);
  }
  keepSettings(settings);
}

/** The element that the address names, if any. */
function addressedElement() {
  try {
    return document.getElementById(decodeURIComponent(fragment()));
  } catch {
    return null; // Its escapes are malformed.
  }
}

module.exports = { addressedElement, hrefOf, isSingleFile, keepSettings, pathOf, readSettings, root, updateSettings };
