// Words and numbers in the game's language.
const words = require("data/words");

/** Replaces each {name} in the text. @param {string} text @param {Record<string, string | number>} values */
const fill = (text, values) => text.replace(/\{([\w-]+)\}/g, (whole, name) => String(values[name] ?? whole));

/** `12.5%` as the language writes it. From right to left, it is kept whole with its sign. @param {string} figure */
function localNumber(figure) {
  const written = figure.replace(/(\d+(?:\.\d+)?)(%?)/g, (_, digits, sign) => {
    const number = digits.replace(".", () => words["decimal-mark"]);
    return sign ? fill(words.percent, { number }) : number;
  });
  return document.dir === "rtl" && /^\D/.test(written) ? `\u2066${written}\u2069` : written;
}

module.exports = { fill, localNumber, words };
