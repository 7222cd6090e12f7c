// Finding and making elements.

/**
 * The first match, which the page must have.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent @param {string} selector @returns {T}
 */
function find(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent @param {string} selector @returns {T[]}
 */
const findAll = (parent, selector) => /** @type {T[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * Children that are strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties] @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** The element that an event happened in, if any. @param {Event} event */
const targetOf = (event) => (event.target instanceof Element ? event.target : null);

module.exports = { element, find, findAll, targetOf };
