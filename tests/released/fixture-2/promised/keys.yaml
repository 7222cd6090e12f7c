# Every key of the released schemas, with the places where it may stand. `*` is any id, and lists are passed through.
# Fields in fields and stacks in stacks are listed to one level. An entry of the kind `judge` has just the built-in keys.
dice.schema.json:
- at: ['*']
  keys: [color, colour, faces, icons, name]
game.schema.json:
- at: ['']
  keys: [credits, encoding, fonts, format, language, length, pitch, players, tagline, theme, title, url, values, version]
- at: [players]
  keys: [max, min]
- at: [credits]
  keys: [authors, licence, license, notice, original]
- at: [theme]
  keys: [accent, color, colour, css, fonts, icon, name, pattern]
- at: [theme/fonts]
  keys: [body, heading]
kinds.schema.json:
- at: ['*']
  keys: [audience, autolink, back_layout, card, color, colour, crop, fields, glossary, icon, layout, name, pattern, plural,
    source, style, text]
- at: ['*/fields/*', '*/fields/*/fields/*', '*/fields/*/of']
  keys: [choices, default, fields, kind, label, max, min, note, of, required, secret, sides, tick, type]
- at: ['*/card']
  keys: [back, badge, body, callout, omit, subtitle, title]
- at: ['*/source']
  keys: [map, others, root]
layouts.schema.json:
- at: ['*']
  keys: [boxes, like, orientation, shape, size]
- at: ['*/boxes/*', '*/boxes/*/stack']
  keys: [align, at, border, color, colour, columns, continues, crop, facts, fill, focus, font, gap, height, icon, if, image,
    like, opacity, outline, padding, pattern, radius, repeat, rotate, shape, size, stack, text, unless, valign]
prints.schema.json:
- at: ['']
  keys: [book, boxes, decks, dice, handouts, kit, sheets, slips, tokens]
- at: [decks/*]
  keys: [audience, back, blank, blanks, continues, entries, layout, name, numbered, orientation, reprint, size, sort, split,
    tags, text, where]
- at: [decks/*/back]
  keys: [color, colour, icon, image, layout, pattern, subtitle, title]
- at: [tokens/*]
  keys: [audience, faces, layout, name, shape, size, text]
- at: [tokens/*/faces]
  keys: [color, colour, copies, icon, image, layout, name, value]
- at: [boxes/*]
  keys: [audience, holds, layout, name, text, thickness]
- at: [dice/*]
  keys: [audience, copies, die, form, name, size, text]
- at: [handouts/*]
  keys: [audience, columns, link, name, pages, start, text]
- at: [sheets/*]
  keys: [audience, filled, link, name, notes, panels, text]
- at: [sheets/*/panels]
  keys: [each, icon, note, only, repeat, rows, title, width]
- at: [sheets/*/panels/rows]
  keys: [boxes, from, label, lines, only, text, track, width]
- at: [sheets/*/panels/rows/track]
  keys: [first, last, start, step]
- at: [slips/*]
  keys: [audience, blanks, entries, inside, name, outside, tags, text]
- at: [kit]
  keys: [bring, extras, gm, player, table, zine]
- at: [kit/gm, kit/player, kit/table]
  keys: [cards, copies, deal, entries, every, only, per, print]
- at: [kit/bring]
  keys: [count, name, only, per]
- at: [kit/extras]
  keys: [sign, sign-up, tents, zine]
- at: [book]
  keys: [blurb, columns, cover, cover_title, omit, size]
rolls.schema.json:
- at: ['*']
  keys: [audience, explorer, first, inputs, let, like, name, repeat, score, start, steps, table, text]
- at: ['*/inputs/*']
  keys: [choices, default, label, max, min, type]
- at: ['*/first']
  keys: [outcome, when]
tables.schema.json:
- at: ['*']
  keys: [audience, dice, name, rows, text]
- at: ['*/rows/*']
  keys: [hidden, name, range, text, tone]
theme.schema.json:
- at: ['']
  keys: [accent, color, colour, colours, day, fonts, icon, like, low-ink, night, ornaments, pattern, site-font, site-pattern]
- at: [fonts]
  keys: [body, heading]
- at: [low-ink/ornaments, ornaments]
  keys: [badge, emblem, ground, plate, token]
- at: [low-ink/ornaments/badge, low-ink/ornaments/emblem, low-ink/ornaments/ground, low-ink/ornaments/plate, low-ink/ornaments/token,
    ornaments/badge, ornaments/emblem, ornaments/ground, ornaments/plate, ornaments/token]
  keys: [fill, line, scale, shape, shift, stroke]
- at: [colours, low-ink/colours]
  keys: [back-edge, back-title, frame, panel-icon, token]
- at: [low-ink]
  keys: [colours, ornaments]
- at: [day, night]
  keys: [highlight, ink, line, muted, page, paper, rule, shadow, tint]
words.schema.json:
- at: ['']
  keys: [a-chapter, a-roll, a-table, a-z, across, alias-of, all-pages, also-called, any, at-least, backs, blank-card, booklet,
    box-count, box-count-few, box-count-many, box-count-one, box-count-two, box-count-zero, box-glue, by, card-count, card-number,
    card-part, cards, cards-shown, chance, chance-of, changes-added, changes-aliases, changes-all, changes-back, changes-chances,
    changes-changed, changes-colour, changes-copies, changes-dice, changes-game, changes-icon, changes-more, changes-none,
    changes-nothing, changes-picture, changes-prints, changes-put-in, changes-removed, changes-renamed, changes-rules, changes-shortened,
    changes-since, changes-subtitle, changes-take-out, changes-values, changes-withdrawn, chapter, clear-filters, cleared,
    cleared-within, close, contents, credits, cut-off, decimal-mark, die-blank, die-face, die-folding, download, downloads,
    downloads-book, downloads-decks, downloads-first, downloads-handouts, draw, drawn, drawn-before, exact-fractions, exactly,
    explore, filled, finish-booklet, finish-box, finish-cut, finish-flap, finish-glue, finish-shapes, fold-here, fonts,
    fonts-used, footnote, fractions-by-command, games, glossary, gm-copy, gm-marked, gm-short, group, holds-secrets, home,
    home-screen, how-finish, how-scale, how-sheets, how-sides, how-stock, icons, icons-by, index, keep-secret, keep-stored,
    kit-actual-size, kit-blank, kit-bring, kit-card, kit-contact, kit-cover, kit-cover-blanks, kit-cover-counted, kit-cover-cuts,
    kit-cover-order, kit-cover-request, kit-cover-request-one, kit-cover-scale, kit-cuts, kit-dealt, kit-each, kit-event,
    kit-file, kit-first, kit-flip, kit-flip-long, kit-flip-short, kit-for-gm, kit-for-player, kit-for-table, kit-gm, kit-in-all,
    kit-length, kit-notes, kit-on-card, kit-one-sided, kit-packing-list, kit-pages, kit-paper, kit-per-player, kit-per-table,
    kit-pieces, kit-piles, kit-piles-card, kit-piles-how, kit-played-by, kit-players, kit-playing, kit-reserves, kit-scale,
    kit-seats, kit-shaped, kit-shared, kit-sheets, kit-sheets-in-all, kit-sides, kit-sign, kit-sign-up, kit-size, kit-slips,
    kit-slot, kit-step-box, kit-step-cards, kit-step-fold, kit-step-hidden-slips, kit-step-shapes, kit-step-slips, kit-step-tents,
    kit-step-zine, kit-steps, kit-stock, kit-stock-card, kit-stock-folded, kit-stock-paper, kit-table, kit-tables, kit-tent,
    kit-title-card, kit-title-paper, kit-two-sided, kit-your-name, kit-zine, language, less, letters, licence, license,
    made-with, mean, mean-is, mentioned-in, more, more-results, name, needs-script, neighbours, next, 'no', no-match, no-odds,
    no-results, not-cleared, not-loaded, not-stored, odds, odds-against, odds-best-first, odds-compare, odds-comparisons,
    odds-dice, odds-fewer-dice, odds-gain, odds-good, odds-more-dice, odds-no-row, odds-not-a-pool, odds-not-here, odds-not-listed,
    odds-not-offered, odds-open, odds-other, odds-roll, odds-their-other, odds-tick, odds-ticking, odds-too-big, odds-total,
    odds-typed, odds-usual, odds-versus, on-this-device, on-this-page, open, open-to-store, original, own-die-face, own-size,
    paper-size, part, pdf, percent, players, players-few, players-many, players-one, players-two, players-zero, points-at,
    previous, print-advice, read-on-table, reference, reload, result, result-count, roll, roll-abs, roll-adds, roll-and,
    roll-as-many, roll-blank, roll-bottom, roll-bottom-few, roll-cancel, roll-compound, roll-compounding, roll-cs, roll-cs-cards,
    roll-custom, roll-custom-rolled, roll-custom-single, roll-d66, roll-define, roll-define-cards, roll-define-dice, roll-dice,
    roll-die, roll-divided, roll-do-add, roll-do-add-all, roll-do-add-rest, roll-do-cs, roll-do-roll, roll-do-size, roll-do-take,
    roll-draw, roll-draw-rolled, roll-draw-single, roll-drop, roll-dropping, roll-else-if, roll-example, roll-explode, roll-exploding,
    roll-faces, roll-faces-rolled, roll-faces-single, roll-field, roll-fudge-dice, roll-fudge-die, roll-highest, roll-highest-cards,
    roll-if, roll-is-above, roll-is-at-least, roll-is-at-most, roll-is-below, roll-is-equal, roll-is-not, roll-keep, roll-keeping,
    roll-kept, roll-list, roll-lowest, roll-lowest-cards, roll-matches, roll-max, roll-max-several, roll-min, roll-min-several,
    roll-minus, roll-multiplied, roll-negative, roll-no-moves, roll-not, roll-not-zero, roll-nth, roll-numbers, roll-once,
    roll-or, roll-paired, roll-plus, roll-removes, roll-repeat, roll-reroll, roll-reroll-once, roll-rerolling, roll-rerolling-once,
    roll-result, roll-ro-symbol, roll-run, roll-score-is, roll-sets, roll-single, roll-size, roll-size-cards, roll-steps,
    roll-symbol, roll-symbol-cards, roll-test-above, roll-test-at-least, roll-test-at-most, roll-test-below, roll-test-not,
    roll-then-divided, roll-then-minus, roll-then-multiplied, roll-then-plus, roll-then-test, roll-times, roll-top, roll-top-few,
    roll-total, roll-truth, roll-varying-dice, roll-varying-die, rolls, rolls-needed, rulebook, ruler, rules, rules-online,
    scale-actual, scene-of, score, search, sections, see-all, see-page, sheet-number, show-all, show-secret-file, sidebar-caution,
    sidebar-details, sidebar-example, sidebar-gm, sidebar-important, sidebar-note, sidebar-tip, sidebar-warning, sides-long,
    sides-one, sides-short, single-file, single-file-text, skip, slip-this-side-up, slip-write-behind, software, split-deck,
    start-reading, stock-card, stock-folded, stock-paper, stored, stored-over-https, stored-partly, storing, tables, tags,
    take-away, text, tile, tile-steps, token-count, updated, version, version-short, write-your-own, 'yes']
entries/judge.schema.json:
- at: ['*', '']
  keys: [aliases, audience, autolink, back, color, colour, copies, icon, image, layout, name, subtitle, tags, text]
- at: ['']
  keys: [id]
