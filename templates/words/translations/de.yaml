# German. Model-translated: a language model wrote these, and no native speaker has checked them.
# A game's words.yaml can replace any of them. Some of the spaces are no-break spaces.

own-die-face: '{die}: {face}'
die-blank: leer
die-folding: An den durchgezogenen Linien schneiden, an den gestrichelten falten und die grauen Laschen innen ankleben.
version: Version {version}
version-short: v{version}
gm-short: SL
gm-marked: '{name} (SL)'
gm-copy: 'Exemplar der Spielleitung: nicht für Spielende'
changes-since: Änderungen seit {old}
changes-none: Nichts hat sich geändert.
changes-game: Das Spiel
changes-rules: Regeln
changes-values: Werte
changes-dice: Würfel
changes-chances: Chancen
changes-prints: Neu drucken
changes-take-out: Karten herausnehmen
changes-put-in: Karten einsortieren
changes-added: neu
changes-removed: entfernt
changes-renamed: früher {name}
changes-changed: geändert
changes-nothing: nichts
changes-picture: Bild
changes-icon: Symbol
changes-colour: Farbe
changes-copies: Exemplare
changes-subtitle: Untertitel
changes-aliases: Andere Namen
changes-back: Rückseite
changes-all: jede Karte
changes-withdrawn: Eine zurückgezogene Karte
changes-more: 'Weitere Änderungen in der vollständigen Liste: {count}.'
changes-shortened: Die vollständige Liste enthält die Einzelheiten, für die hier kein Platz ist.
kit-title-paper: Paket, auf Normalpapier
kit-title-card: Paket, auf Karton
kit-table: Tisch {number}
kit-event: Veranstaltung
kit-slot: Wann
kit-gm: Geleitet von
kit-players: Spielende
kit-length: Dauer
kit-tables: Tische
kit-seats: Plätze je Tisch
kit-sign: Tischschild
kit-sign-up: Anmeldeliste
kit-reserves: Warteliste
kit-your-name: Dein Name
kit-playing: Spielt
kit-contact: Ausweisnummer oder Kontakt
kit-tent: Namensschild
kit-played-by: Gespielt von
kit-zine: Taschenheft
kit-notes: Notizen
kit-slips: Zettel
slip-this-side-up: Ausschneiden und mit dieser Seite nach oben übergeben. Nur wem er gehört, darf die Rückseite ansehen.
slip-fold-first: Erst das ganze Blatt an der Strichlinie zufalten, dann schneiden.
slip-write-behind: Schreib dein Geheimnis auf die Rückseite und falte die Lasche darüber.
kit-cover: Für den Copyshop
kit-cover-request: Bitte drucken Sie jede dieser beiden Dateien einmal.
kit-cover-request-one: Bitte drucken Sie diese Datei einmal.
kit-paper: Normalpapier
kit-card: Karton
kit-file: Datei
kit-sheets: Blätter
kit-pages: PDF-Seiten
kit-stock: Material
kit-stock-paper: Weiß, 80 bis 100 g/m²
kit-stock-card: Weiß, ungestrichen, 250 bis 300 g/m²
kit-stock-folded: Weiß, ungestrichen, etwa 160 g/m²
kit-size: Format
kit-sides: Seiten
kit-one-sided: Einseitig
kit-two-sided: Beidseitig
kit-flip: Wenden an
kit-flip-long: Lange Kante
kit-flip-short: Kurze Kante
kit-colour: Farbseiten
kit-colour-all: Alle
kit-colour-none: Keine
kit-scale: Maßstab
kit-actual-size: 100 % (Originalgröße)
kit-sheets-in-all: Blätter insgesamt
kit-pieces: Teile zum Ausschneiden
kit-cuts: Gerade Schnitte
kit-shaped: Formen zum Umschneiden
kit-cover-cuts: Das Schneiden übernimmt die Spielleitung. Ein Schnitt ist ein Zug mit dem Messer am Lineal entlang,
  auf einem Blatt.
kit-cover-counted: Die Zahlen schließen dieses Deckblatt ein, das erste Blatt Normalpapier.
kit-cover-blanks: Leere Seiten sind Absicht. Bitte mitdrucken, sonst landen falsche Seiten auf einem Blatt.
kit-cover-colour: Farbseiten sind die mit Bildern oder großen Farbflächen. Der Rest kann schwarz-weiß sein.
kit-cover-scale: „An Seite anpassen“ ausschalten. Das Lineal unten prüft den Maßstab.
kit-cover-order: Die Blätter sind schon sortiert. Bitte in der Reihenfolge lassen, nicht heften und nicht beschneiden.
kit-packing-list: Packliste
kit-for-player: Für jede Person
kit-for-table: Für jeden Tisch
kit-for-gm: Für die Leitung der Runde
kit-bring: Mitbringen
kit-each: Je
kit-in-all: Insgesamt
kit-on-card: Karton
kit-per-player: '{count} pro Person'
kit-per-table: '{count} pro Tisch'
kit-shared: '{count} für je {players}'
kit-back-to-back: "{front}, auf der Rückseite {back}"
kit-piles: Blätter sortieren
kit-piles-how: Nach dieser Liste folgen die Stapel in dieser Reihenfolge.
kit-piles-card: Jeder Kartonbogen nennt am Rand seinen Stapel.
kit-first: Papier beginnt mit
kit-dealt: Fertige Einträge, Platz für Platz
kit-blank: leer
kit-steps: Schneiden und falten
kit-step-cards: 'Kartonbögen: von Kreuz zu Kreuz schneiden, zuerst die Schnitte über den ganzen Bogen.'
kit-step-fold: 'Kartonbögen: jeden mit gestrichelter Linie falten, zukleben und dann von Kreuz zu Kreuz schneiden.'
kit-step-shapes: 'Formteile: jeden Umriss mit der Schere ausschneiden.'
kit-step-box: 'Schachteln: an den durchgezogenen Linien schneiden, an den gestrichelten rillen und falten, die markierte
  Lasche innen ankleben.'
kit-step-tents: 'Namensschilder: ausschneiden und an der gestrichelten Linie falten.'
kit-step-slips: "Zettel: Jedes Blatt ungelesen an der Strichlinie zufalten. Dann durch beide Lagen schneiden und die Zettel nach Namen verteilen."
kit-step-hidden-slips: 'Zettel: Die Geheimnisse stehen hinten, also das Blatt nicht umdrehen. Ausschneiden und mit
  dem Namen nach oben verteilen.'
kit-step-zine: 'Taschenheft: jede Linie falzen, den Druck nach außen. Die gestrichelte Linie aufschlitzen. Das Blatt
  am Schlitz entlang halbieren, die Enden zu einem Kreuz zusammenschieben und mit dem Titel nach vorn zuklappen.'
odds-good: Gelingt
odds-usual: '{name}: übliche Pools'
odds-more-dice: '{pool}: ein {die} mehr'
odds-fewer-dice: '{pool}: ein {die} weniger'
odds-not-a-pool: Diese Seite kann „{pool}“ nicht als Würfel lesen. Schreib einen Pool wie {example}.
odds-not-offered: Diese Seite hat keine Chancen für {name} bei „{value}“. Wähle einen der Werte oben.
odds-not-listed: Die Adresse verlangt „{value}“, was es auf dieser Seite nicht gibt. Ändere etwas, um neu zu beginnen.
odds-not-here: Diese Seite kann die Chancen für diese Werte nicht berechnen.
odds-too-big: Das sind zu viele Würfel für eine genaue Rechnung auf dieser Seite.
odds-no-row: Diese Werte können ein Ergebnis liefern, für das die Tabelle keine Zeile hat. Darum gibt es keine Chancen
  zu zeigen.
odds-compare: Vergleichen
odds-best-first: Dieselben Werte in jedem Wurf, der sie nimmt. Nach dem ersten kommen die besten zuerst.
odds-comparisons: Vergleiche
odds-roll: Wurf
odds-gain: Gewinn
odds-gain-in-points: Jeder Gewinn gilt gegenüber „{name}“, in Prozentpunkten.
odds-gain-in-score: Jeder Gewinn gilt gegenüber dem Durchschnitt von „{name}“.
odds-ticking: Probier diese Würfel
odds-tick: Hake an, was du würfelst.
odds-tick-theirs: Hake an, was die Gegenseite würfelt.
odds-dice: Würfel
odds-other: Weitere Würfel
odds-their-other: Weitere Würfel der Gegenseite
odds-against: Gegen
odds-typed: Beliebiger Pool
odds-versus: '{pool} gegen {other}'
odds-total: Summe
odds-open: '{name} mit diesen Würfeln öffnen'
throw-button: Würfeln
throw-dice: '{dice} würfeln'
throw-columns: Jede Spalte würfeln
throw-modifier: Modifikator
throw-no-row: Die Tabelle hat keine Zeile für {score}.
throw-stopped: Die Ergebnisse führen zu noch mehr Tabellen. Folge ihren Links, um weiterzumachen.
throw-not-here: Dieser Wurf ist mit diesen Würfeln nicht möglich.
throw-too-many: Das sind zu viele Würfel, um sie zu zeigen.
throw-rolls-made: Würfe
throw-left: 'Übrig: {number}'
throw-blank: leer
throw-counted: zählt
throw-exploded: explodiert
throw-rerolled: neu gewürfelt
throw-dropped: gestrichen
decimal-mark: ','
percent: '{number} %'
'yes': ja
'no': nein
name: Name
text: Details
tags: Schlagwörter
across: 'Spalten: {name}'
score: Wert
roll: Wurf
result: Ergebnis
chance: Chance
at-least: Mindestens
mean: Durchschnitt
mean-is: '{name}: {number}'
rolls-needed: Würfe, um es in {share} der Fälle zu schaffen
cleared: Geschafft
not-cleared: Nicht geschafft
chance-of: 'Chance auf: {outcomes}'
cut-off: Die Chance, dass explodierende Würfel über das Gezählte hinausgehen, beträgt {chance}.
roll-example: 'Zum Beispiel mit {inputs}:'
exact-fractions: Genaue Brüche
card-number: '{number} von {count}'
card-part: Teil {number} von {count}
split-deck: '{deck}: {value}'
write-your-own: zum Selbstschreiben
sheet-number: Blatt {number} von {count}
blank-card: Leere Karte
backs: Rückseiten
ruler: 50 mm bei 100 %
fold-here: Hier falten
keep-secret: Gefaltet lassen
filled: '{name}, ausgefüllt'
panel-number: Tafel {number}
rules-online: Regeln online
by: '{title} von {authors}.'
original: 'Original: {address}'
licence: 'Lizenz: {licence}.'
icons-by: Symbole von {authors}, game-icons.net, CC BY 3.0.
fonts-used: Gesetzt in {fonts}.
made-with: Erstellt mit rulepress.
rulebook: Regelbuch
booklet: Regelbuch als Heft (an der kurzen Kante wenden)
contents: Inhalt
chapter: Kapitel {number}
part: Teil {number}
reference: Zum Nachschlagen
tables: Tabellen
rolls: Würfe
glossary: Glossar
index: Register
credits: Mitwirkende
picture: Bild
see-page: siehe S.
players: '{count} Personen'
players-one: '{count} Person'
tile: '{name}: Reihe {row} von {rows}, Spalte {column} von {columns}'
tile-steps: An den Marken schneiden. Jedes Teil bis zur gestrichelten Linie auf das vorige legen.
box-glue: Kleben
box-count: '{count} Karten'
box-count-one: '{count} Karte'
finish-box: An den durchgezogenen Linien schneiden, an den gestrichelten rillen und falten, die markierte Lasche innen
  ankleben
finish-pages: An den grauen Linien schneiden.
finish-back-to-back: Beide Seiten Rücken an Rücken kleben, Oberkante an Oberkante.
finish-half: An den Marken einmal falten, mit dem Titel nach außen.
finish-thirds: Mit der Innenseite nach oben den schmalen letzten Teil an seinen Marken einschlagen. Dann den Titel darüber falten.
finish-screen: Die Tafeln der Reihe nach nebeneinanderlegen und hinten mit Klebeband verbinden. Tafeln aus Papier vorher auf Karton kleben.
finish-shapes: Jeden Umriss ausschneiden
die-face: W{sides} mit {face}
footnote: Fußnote
scene-of: 'Eine Zeichnung von: {things}'
points-at: '{thing} zu {other}'
sidebar-note: Hinweis
sidebar-tip: Tipp
sidebar-important: Wichtig
sidebar-warning: Warnung
sidebar-caution: Vorsicht
sidebar-example: Beispiel
sidebar-details: Details
sidebar-gm: Für die Spielleitung
games: Spiele
home: Start
rules: Regeln
cards: Karten
odds: Chancen
a-z: A–Z
downloads: Drucken
skip: Zum Inhalt springen
sections: Bereiche
language: Sprache
all-pages: Seiten
see-all: Alle ansehen
start-reading: Loslesen
on-this-page: Auf dieser Seite
neighbours: Davor und danach
previous: Zurück
next: Weiter
mentioned-in: Erwähnt in
also-called: Auch genannt
alias-of: siehe {name}
letters: Buchstaben
a-chapter: Kapitel
a-table: Tabelle
a-roll: Wurf
search: Regeln durchsuchen
no-results: Nichts gefunden. Versuch ein anderes Wort.
result-count: 'Treffer: {count}'
more-results: 'Mehr zeigen: noch {count}'
open: Öffnen
close: Schließen
not-loaded: Das ließ sich nicht laden. Lade die Seite neu und versuch es noch einmal.
updated: Diese Regeln haben sich geändert.
reload: Neu laden
storing: Die Regeln werden auf diesem Gerät gespeichert…
stored: Auf diesem Gerät gespeichert. Die Regeln funktionieren ohne Empfang.
stored-partly: 'Auf diesem Gerät gespeichert, aber nicht alles. Dateien, die noch Empfang brauchen: {count}'
stored-older: 'Ohne Empfang siehst du eine ältere Ausgabe, bis die neue ganz gespeichert ist. Fehlende Dateien: {count}'
older-rules: Die Regeln haben sich geändert, und die neue Ausgabe ist noch nicht gespeichert. Ohne Empfang siehst du die ältere.
not-stored: Die Regeln ließen sich auf diesem Gerät nicht speichern und brauchen daher Empfang.
keep-stored: Behalten
play-tab: Spielen
play-about: Füll hier einen Bogen aus. Er bleibt auf diesem Gerät und wird nirgendwohin gesendet.
play-back-up: Ein Browser vergisst Gespeichertes, wenn seine Daten gelöscht werden, und Safari nach sieben Tagen ohne Besuch. Speichere einen Bogen als Datei, um ihn zu sichern oder auf ein anderes Gerät zu bringen.
play-needs-scripts: Zum Ausfüllen eines Bogens wird hier JavaScript gebraucht.
play-kept: Auf diesem Gerät
play-start: Einen Bogen anfangen
play-blank: Leerer Bogen
play-all: Alle Bögen
play-on-screen: Am Bildschirm ausfüllen
play-entry: 'Spielen: {name}'
play-notes: Deine Notizen
play-dice: Dein Wurf
play-unnamed: Noch ohne Namen
play-save: Als Datei speichern
play-load: Datei laden
play-print: Drucken
play-new: Neu
play-delete: Löschen
play-delete-sure: „{name}“ von diesem Gerät löschen? Das lässt sich nicht rückgängig machen.
play-cancel: Abbrechen
play-deleted: „{name}“ wurde gelöscht.
play-deleted-elsewhere: Dieser Bogen wurde in einem anderen Tab gelöscht. Ändere etwas, um ihn doch zu behalten.
play-is-kept: Auf diesem Gerät gespeichert
play-will-be-kept: Deine Änderungen bleiben auf diesem Gerät
play-full: Dieses Gerät hat keinen Platz, deine Änderungen werden also nicht behalten. Speichere sie als Datei, bevor du gehst.
play-blocked: Dieser Browser lässt die Seite nichts speichern, deine Änderungen werden also nicht behalten. Speichere sie als Datei, bevor du gehst.
play-not-here: Der Bogen ist nicht auf diesem Gerät, dies ist also ein neuer. Um ihn herzuholen, speichere ihn dort, wo er ist, als Datei und lade sie.
play-no-entry: Dieses Spiel hat keinen fertigen Bogen „{name}“, der Bogen ist also leer.
play-entry-gone: Den fertigen Bogen, aus dem dieser entstand, gibt es im Spiel nicht mehr.
play-sheet-gone: '{name} gibt es im Spiel nicht mehr.'
play-open-on: 'Öffnen auf: {name}'
play-loaded: „{name}“ wurde geladen.
play-load-there: Dieser Browser konnte die Datei nicht behalten. Öffne {name} und lade sie dort.
play-not-a-sheet: „{file}“ ist kein gespeicherter Bogen. Wähle eine Datei, die mit „Als Datei speichern“ erstellt wurde.
play-damaged: „{file}“ ist beschädigt, es wurde nichts geladen.
play-newer: „{file}“ stammt von einer neueren Version dieser Seite. Lade die Seite mit Empfang neu und versuch es noch einmal.
play-other-game: '„{file}“ ist ein Bogen für ein anderes Spiel: {name}.'
play-load-anyway: Trotzdem laden
play-edit: '{name} bearbeiten'
play-more: '{name}: eins mehr'
play-less: '{name}: eins weniger'
play-use: '{name} würfeln'
play-worn-out: keine mehr
play-mark-wear: Würfel als benutzt markieren
play-to-odds: Wurf ändern und Chancen ansehen
play-no-number: '{name} lässt sich mit „{value}“ nicht würfeln. Nötig ist eine Zahl von {least} bis {most}.'
play-leftovers: Der Bogen hat sich geändert
play-leftovers-about: Das hier hat darauf keinen Platz mehr. Es bleibt hier, bis du es verschiebst oder verwirfst.
play-marked: 'Markiert: {numbers}'
play-choose: Platz wählen
play-move: Verschieben
play-move-all: Alles an die gezeigten Plätze verschieben
play-discard: Verwerfen
play-discard-sure: Endgültig verwerfen
open-to-store: Einmal öffnen, dann bleibt es auch ohne Empfang verfügbar.
any: Alle
group: Gruppe
draw: Zufällig ziehen
show-all: Alle zeigen
cards-shown: '{number} von {count}'
drawn: 'Gezogen: {name} · Übrig: {count}'
drawn-before: Davor gezogen
drawn-all: Bisher gezogen
draw-again: Mischen und neu ziehen
put-back: Zurücklegen
no-match: Keine Karte passt zu allen Filtern. Ändere einen oder setze sie zurück.
clear-filters: Filter zurücksetzen
explore: Eigene Zahlen ausprobieren
exactly: Genau
less: 'Zurück: {name}'
more: 'Weiter: {name}'
cleared-within: In so vielen Würfen geschafft
no-odds: Für diese Werte gibt es keine Chancen. {reason}.
needs-script: Das sind die Chancen für die üblichen Werte. Zum Ändern ist JavaScript nötig.
fractions-by-command: 'Für Brüche, die hier zu lang sind, und für andere Werte:'
read-on-table: Das Ergebnis steht in
downloads-first: Hier anfangen
downloads-book: Das Buch
downloads-decks: Karten und Marker
downloads-handouts: Spielhilfen und Bögen
print-advice: Mit 100 % oder „Originalgröße“ drucken und „An Seite anpassen“ ausschalten. Erst ein Blatt zur Probe
  drucken.
paper-size: Papierformat
pdf: PDF, {paper}
own-size: im eigenen Format
how-sheets: Blätter
how-sides: Seiten
how-scale: Maßstab
how-stock: Material
how-finish: Danach
sides-one: Einseitig
sides-long: Beidseitig, an der langen Kante wenden
sides-short: Beidseitig, an der kurzen Kante wenden
scale-actual: Originalgröße (100 %)
stock-paper: Normalpapier, 80 bis 100 g/m²
stock-card: Karton, 250 bis 300 g/m²
stock-folded: Dickes Papier, etwa 160 g/m²
finish-cut: Von Kreuz zu Kreuz schneiden
finish-glue: An der gestrichelten Linie falten, kleben, dann von Kreuz zu Kreuz schneiden
finish-flap: Ausschneiden, ohne die Geheimnisse zu lesen. Wenn beidseitig, die Namen oben lassen
finish-booklet: Den Stapel in der Mitte falten und im Falz heften
holds-secrets: Diese Datei enthält Geheimnisse. Wenn du mitspielst, lass sie jemand anderen öffnen.
show-secret-file: Download trotzdem zeigen
card-count: 'Karten: {count}'
token-count: 'Marker: {count}'
board-count: 'Exemplare: {count}'
finish-board: Ausschneiden. Mehrere Teile so zusammenfügen, wie es an ihrem Rand steht
take-away: Ohne Empfang
on-this-device: Diese Website auf diesem Gerät
stored-over-https: Nach einem Besuch unter einer https-Adresse funktioniert jede Seite ohne Empfang. Die PDFs werden
  nicht gespeichert.
home-screen: Auf iPhone und iPad und in Safari auf dem Mac wird eine gespeicherte Website nach sieben Tagen ohne Besuch
  gelöscht, außer sie liegt auf dem Home-Bildschirm oder im Dock. Wähle dazu Teilen, dann Zum Home-Bildschirm, und
  öffne sie von dort einmal, solange du Empfang hast.
single-file: Die ganze Website in einer Datei
single-file-text: Speichere sie oder schick sie deiner Runde. Sie enthält alles außer den PDFs.
download: Herunterladen
icons: Symbole
fonts: Schriften
software: Software
roll-list: '{first} und {last}'
roll-steps: '{first} und {last}'
roll-define-dice: Wirf {pool} als {name}
roll-define-cards: Ziehe {pool} als {name}
roll-define: '{name} ist {value}'
roll-score-is: Der Wert ist {value}
roll-if: Gilt „{condition}“, ist das Ergebnis {outcome}
roll-else-if: Gilt stattdessen „{condition}“, ist das Ergebnis {outcome}
roll-repeat: '{step}. Tu das höchstens {times}, bis ein Zähler von {start} auf 0 fällt: {moves}. Der Wert ist die
  Zahl der Würfe'
roll-once: einmal
roll-times: '{number}-mal'
roll-adds: '{outcome} erhöht ihn um {number}'
roll-removes: '{outcome} senkt ihn um {number}'
roll-no-moves: nichts verändert ihn
roll-numbers: 2 zwei, 3 drei, 4 vier, 5 fünf, 6 sechs, 7 sieben, 8 acht, 9 neun, 10 zehn, 12 zwölf, 20 zwanzig, 100
  hundert
roll-die: Würfel mit {sides} Seiten
roll-dice: Würfel mit {sides} Seiten
roll-fudge-die: Fudge-Würfel
roll-fudge-dice: Fudge-Würfel
roll-d66: W66 (zwei sechsseitige Würfel als Zehner und Einer)
roll-varying-die: Würfel mit so vielen Seiten wie {sides}
roll-varying-dice: Würfel mit so vielen Seiten wie {sides}
roll-single: 1 {die}
roll-as-many: so viele {dice} wie {number}
roll-custom: '{number} × {name}'
roll-custom-single: 1 × {name}
roll-custom-rolled: „{name}“ so oft wie {number}
roll-faces: '{number} Würfel mit den Seiten {faces}'
roll-faces-single: 1 Würfel mit den Seiten {faces}
roll-faces-rolled: so viele Würfel mit den Seiten {faces} wie {number}
roll-blank: leer
roll-draw: '{number} Karten aus {name}'
roll-draw-single: 1 Karte aus {name}
roll-draw-rolled: so viele Karten aus {name} wie {number}
roll-top: den höchsten
roll-bottom: den niedrigsten
roll-top-few: die höchsten {number}
roll-bottom-few: die niedrigsten {number}
roll-kept: '{pool} (nur {end} behalten)'
roll-keep: behalte {end}
roll-keeping: '{end} behalten'
roll-drop: streiche {end}
roll-dropping: '{end} streichen'
roll-reroll-once: wirf jeden mit {test} einmal neu
roll-rerolling-once: jeden mit {test} einmal neu werfen
roll-reroll: wirf jeden mit {test} neu, bis es keinen mehr gibt
roll-rerolling: jeden mit {test} neu werfen, bis es keinen mehr gibt
roll-explode: wirf für jede höchste Seite einen weiteren Würfel
roll-exploding: für jede höchste Seite einen weiteren Würfel werfen
roll-explode-on: wirf für jeden Würfel, der {test} zeigt, einen weiteren
roll-exploding-on: für jeden Würfel, der {test} zeigt, einen weiteren werfen
roll-compound: zähle zu einem Würfel bei jeder höchsten Seite einen weiteren Wurf hinzu
roll-compounding: bei jeder höchsten Seite einen weiteren Wurf hinzuzählen
roll-field: '{label} jeder Karte aus: {pool}'
roll-cancel: '{pool} (einer weniger je gleichem Wert in: {other})'
roll-ro-symbol: '{pool} (jeden mit {label} einmal neu werfen)'
roll-result: das Ergebnis für {pool}
roll-total: die Summe für {pool}
roll-symbol: die Zahl der Symbole {label} für {pool}
roll-symbol-cards: die Zahl der Karten {label} unter {pool}
roll-cs: die Zahl der Würfel mit {test} für {pool}
roll-cs-cards: die Zahl der Werte von {test} unter {pool}
roll-size: die Zahl der Würfel für {pool}
roll-size-cards: die Zahl der Karten unter {pool}
roll-highest: der höchste Wert für {pool}
roll-highest-cards: der höchste Wert unter {pool}
roll-lowest: der niedrigste Wert für {pool}
roll-lowest-cards: der niedrigste Wert unter {pool}
roll-nth: der Wert auf Platz {number}, vom höchsten gezählt, für {pool}
roll-matches: die Größe der größten Gruppe gleicher Werte für {pool}
roll-sets: die Zahl der Gruppen von mindestens {number} gleichen Werten für {pool}
roll-run: die Länge der längsten Straße für {pool}
roll-paired: die Zahl der Paare, für die „der erste {relation} der zweite“ gilt, wenn {pool} und {other} absteigend
  sortiert und gepaart werden
roll-test-not: etwas anderem als {number}
roll-test-below: weniger als {number}
roll-test-at-most: '{number} oder weniger'
roll-test-above: mehr als {number}
roll-test-at-least: '{number} oder mehr'
roll-is-equal: ist so hoch wie
roll-is-not: ist nicht so hoch wie
roll-is-below: ist kleiner als
roll-is-at-most: ist höchstens
roll-is-above: ist größer als
roll-is-at-least: ist mindestens
roll-not-zero: '{value} ist nicht 0'
roll-not: 'es stimmt nicht: {condition}'
roll-and: '{first} und {last}'
roll-or: '{first} oder {last}'
roll-truth: 1, wenn „{condition}“ gilt, sonst 0
roll-plus: '{first} plus {last}'
roll-minus: '{first} minus {last}'
roll-multiplied: '{first} mal {last}'
roll-divided: '{first} geteilt durch {last}, abgerundet'
roll-negative: minus {value}
roll-abs: der Betrag ({value})
roll-min: das Minimum ({values})
roll-min-several: das Minimum ({values})
roll-max: das Maximum ({values})
roll-max-several: das Maximum ({values})
roll-do-roll: wirf {pool}
roll-do-cs: zähle die mit {test}
roll-do-size: zähle, wie viele es sind
roll-do-take: nimm {end}
roll-do-add: addiere {end}
roll-do-add-rest: addiere den Rest
roll-do-add-all: addiere sie
roll-then-plus: '{before}, dann plus {value}'
roll-then-minus: '{before}, dann minus {value}'
roll-then-multiplied: '{before}, dann mal {value}'
roll-then-divided: '{before}, dann geteilt durch {value}, abgerundet'
roll-then-test: '{before}. Der Wert ist 1, wenn „das {relation} {value}“ gilt, sonst 0'
