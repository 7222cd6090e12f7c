// Words, as search and the marks on a page both see them.
const { element } = require("./core.js");

/** @type {Record<string, string>} */
const SPELT_OUT = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };
// In scripts that are written without spaces, each character counts as a word.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const RUN = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`;
const WORD = new RegExp(`[${UNSPACED}]|${RUN}`, "gu");

/** Without case or accents. The vowel points of Hebrew and Arabic go too. @param {string} text */
const fold = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u0652]/g, "")
    .normalize("NFC")
    .replace(/[ßæœøłđı]/g, (letter) => SPELT_OUT[letter]);

/** An apostrophe or a hyphen parts two words. @param {string} text @returns {string[]} */
const wordsIn = (text) => text.match(WORD) ?? [];

/** Each word, with where it starts. @param {string} text */
const placedWords = (text) => [...text.matchAll(WORD)].map((match) => ({ word: match[0], index: match.index }));

/** The letters and digits alone. @param {string} text */
const squashed = (text) => fold(wordsIn(text).join(""));

/** The text as strings and <mark> elements. @param {string} text @param {Set<string>} wanted Folded words. */
function marked(text, wanted) {
  const parts = [];
  let at = 0;
  for (const { word, index } of placedWords(text)) {
    if (!wanted.has(fold(word))) continue;
    parts.push(text.slice(at, index), element("mark", {}, word));
    at = index + word.length;
  }
  return [...parts, text.slice(at)];
}

module.exports = { fold, marked, placedWords, squashed, wordsIn };
