// The words of these pages, and the line where they tell the player what has happened.
const play = require("data/play");
const { element, find } = require("../core.js");
const { fill } = require("../wording.js");

/** @param {string} key @param {Record<string, string | number>} [values] */
const say = (key, values = {}) => fill(play.words[`play-${key}`], values);

/** @param {string} label @param {() => void} onclick */
const button = (label, onclick) => element("button", { type: "button", className: "button", onclick }, label);

/** Shows a message in place of the last. With no text, it clears it. @param {Element} root @param {Node[]} actions */
function tell(root, text = "", ...actions) {
  const line = find(root, ".playing-message");
  line.replaceChildren(...(text ? [element("p", {}, text), ...actions] : []));
  if (text) line.scrollIntoView({ block: "nearest" });
}

/** @param {Element} root @param {string} name @param {() => void} onYes */
function confirmDeleting(root, name, onYes) {
  const opener = document.activeElement;
  const cancel = button(say("cancel"), () => {
    tell(root);
    if (opener instanceof HTMLElement) opener.focus();
  });
  tell(root, say("delete-sure", { name }), button(say("delete"), onYes), cancel);
  cancel.focus();
}

module.exports = { button, confirmDeleting, say, tell };
