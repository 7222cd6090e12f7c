// Loads a script of further modules when they are first needed. After that, they can be required.
const { hrefOf, isSingleFile } = require("./addresses.js");
const { element, find } = require("./core.js");

/** @type {Map<string, Promise<unknown>>} */
const started = new Map();

/** @param {string} path */
async function runScript(path) {
  if (isSingleFile) {
    const text = find(document, `script[data-file="${path}"]`).textContent;
    document.head.append(element("script", { text }));
  } else {
    await new Promise((onload, onerror) => {
      document.head.append(element("script", { src: hrefOf(path), onload, onerror }));
    });
  }
}

/** Gives whether it loaded. One that failed is tried again next time. @param {string} path */
async function load(path) {
  if (!started.has(path)) started.set(path, runScript(path));
  try {
    await started.get(path);
    return true;
  } catch {
    started.delete(path);
    return false;
  }
}

module.exports = { load };
