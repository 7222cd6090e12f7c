// The site's scripts are CommonJS modules, because a page opened from disk may not load ES modules.
// outputs/site/scripts.py wraps each in a call to `define`. This is the only global.
globalThis.rulepress = (() => {
  /** @type {Map<string, ModuleBody>} */
  const bodies = new Map();
  /** @type {Map<string, { exports: unknown }>} */
  const modules = new Map();

  /** Runs a module the first time that it is asked for. @param {string} name @returns {unknown} */
  function run(name) {
    const known = modules.get(name);
    if (known) return known.exports;
    const body = bodies.get(name);
    if (!body) throw new Error(`The module ${name} has not been loaded`);
    const module = { exports: {} };
    modules.set(name, module);
    body(module, module.exports, (path) =>
      run(path.startsWith(".") ? new URL(path, `file:///${name}`).pathname.slice(1) : path),
    );
    return module.exports;
  }

  return {
    scriptAddress: document.currentScript?.getAttribute("src") ?? "",
    define: (name, body) => bodies.set(name, body),
    require: run,
  };
})();
