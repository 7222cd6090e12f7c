// The one source of chance for dice and cards.
const VALUES = 2 ** 32;

/** A whole number from 0 to `count` - 1, each as likely as the others. @param {number} count */
function randomBelow(count) {
  // The values past the last whole multiple of `count` would favour the low numbers, so they are drawn again.
  const usable = VALUES - (VALUES % count);
  const drawn = new Uint32Array(1);
  do crypto.getRandomValues(drawn);
  while (drawn[0] >= usable);
  return drawn[0] % count;
}

module.exports = { randomBelow };
