// Stands in for a stemmer, in a language that has none in vendor/stemmers/.

/** @param {string} word */
exports.stem = (word) => word;
