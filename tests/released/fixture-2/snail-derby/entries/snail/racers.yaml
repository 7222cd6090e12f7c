bolt:
  name: Thunderbolt
  text: Leaves a scorched trail.
  speed: 4
  shell: Glossy
  stable: [north]
  cell: trough
  crawl: 2d6
  tags: [sprinter]
  copies: 2
  color: "#9a3412"
  quip: Blink and yawn.
  bribe: Accepts cucumber.
doris:
  name: Dawdling Doris
  text: Naps between pebbles.
  speed: 1
  shell: Banded
  stable: [north, south]
  cell: trough
  crawl: 1d4
  layout: veteran
  bribe: Wants radishes.
ringer:
  name: Disguised Slug
  text: Wears papier mache.
  speed: 5
  shell: Banded
  stable: [south]
  cell: trough
  crawl: 1d8
  audience: gm
