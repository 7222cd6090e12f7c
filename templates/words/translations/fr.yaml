# French. Model-translated: a language model wrote these, and no native speaker has checked them.
# A game's words.yaml can replace any of them. Some of the spaces are no-break spaces.

own-die-face: '{die} : {face}'
die-blank: vierge
die-folding: Découpez sur les traits pleins, pliez sur les pointillés et collez les languettes grises à l’intérieur.
version: Version {version}
version-short: v{version}
gm-short: MJ
gm-marked: '{name} (MJ)'
gm-copy: 'Exemplaire du MJ : interdit aux joueurs'
changes-since: Changements depuis {old}
changes-none: Rien n’a changé.
changes-game: Le jeu
changes-rules: Règles
changes-values: Valeurs
changes-dice: Dés
changes-chances: Chances
changes-prints: À réimprimer
changes-take-out: Cartes à retirer
changes-put-in: Cartes à ajouter
changes-added: nouveau
changes-removed: supprimé
changes-renamed: anciennement {name}
changes-changed: modifié
changes-nothing: rien
changes-picture: Image
changes-icon: Icône
changes-colour: Couleur
changes-copies: Exemplaires
changes-subtitle: Sous-titre
changes-aliases: Autres noms
changes-back: Verso
changes-all: toutes les cartes
changes-withdrawn: Une carte retirée
changes-more: 'Autres changements dans la liste complète : {count}.'
changes-shortened: La liste complète donne les détails qui ne tiennent pas sur cette page.
kit-title-paper: kit, sur papier ordinaire
kit-title-card: kit, sur carton
kit-table: Table {number}
kit-event: Événement
kit-slot: Quand
kit-gm: Mené par
kit-players: Joueurs
kit-length: Durée
kit-tables: Tables
kit-seats: Places par table
kit-sign: Panneau de table
kit-sign-up: Feuille d’inscription
kit-reserves: Liste d’attente
kit-your-name: Votre nom
kit-playing: Joue
kit-contact: Numéro de badge ou contact
kit-tent: Chevalet
kit-played-by: Joué par
kit-zine: Livret de poche
kit-notes: Notes
kit-slips: Billets
slip-this-side-up: Découpez et remettez ce côté vers le haut. Seul son propriétaire peut regarder le dos.
slip-fold-first: Pliez toute la feuille sur les pointillés, puis découpez.
slip-write-behind: Écrivez votre secret au dos, puis repliez le rabat dessus.
kit-cover: Pour l’imprimeur
kit-cover-request: Merci d’imprimer un exemplaire de chacun de ces deux fichiers.
kit-cover-request-one: Merci d’imprimer un exemplaire de ce fichier.
kit-paper: Papier ordinaire
kit-card: Carton
kit-file: Fichier
kit-sheets: Feuilles
kit-pages: Pages du PDF
kit-stock: Support
kit-stock-paper: Blanc, 80 à 100 g/m²
kit-stock-card: Blanc, non couché, 250 à 300 g/m²
kit-stock-folded: Blanc, non couché, environ 160 g/m²
kit-size: Format
kit-sides: Faces
kit-one-sided: Recto seul
kit-two-sided: Recto verso
kit-flip: Retourner sur
kit-flip-long: Bord long
kit-flip-short: Bord court
kit-colour: Pages en couleur
kit-colour-all: Toutes
kit-colour-none: Aucune
kit-scale: Échelle
kit-actual-size: 100 % (taille réelle)
kit-sheets-in-all: Feuilles en tout
kit-pieces: Pièces à découper
kit-cuts: Coupes droites
kit-shaped: Formes à détourer
kit-cover-cuts: La découpe revient à qui mène la partie. Une coupe est un passage de cutter le long d’une règle, sur
  une feuille.
kit-cover-counted: Les totaux comprennent cette page, qui est la première feuille de papier ordinaire.
kit-cover-blanks: Les pages blanches sont voulues. Imprimez-les, sinon les pages seront mal appariées.
kit-cover-colour: Les pages en couleur sont celles qui ont des images ou de grands aplats. Le reste peut être en noir et blanc.
kit-cover-scale: Désactivez « ajuster à la page ». La règle ci-dessous permet de vérifier l’échelle.
kit-cover-order: Les feuilles sont déjà assemblées. Gardez-les dans l’ordre, sans agrafer ni massicoter.
kit-packing-list: Liste du matériel
kit-for-player: Pour chaque joueur
kit-for-table: Pour chaque table
kit-for-gm: Pour qui anime le créneau
kit-bring: À apporter
kit-each: Chacun
kit-in-all: En tout
kit-on-card: carton
kit-per-player: '{count} par joueur'
kit-per-table: '{count} par table'
kit-shared: '{count} pour {players}'
kit-back-to-back: "{front}, avec {back} au verso"
kit-piles: Trier les feuilles
kit-piles-how: Après cette liste, les piles viennent dans cet ordre.
kit-piles-card: Chaque feuille de carton indique sa pile dans la marge.
kit-first: Le papier commence par
kit-dealt: Fiches prêtes à jouer, place par place
kit-blank: vierge
kit-steps: Couper et plier
kit-step-cards: 'Feuilles de carton : coupez de croix en croix, en commençant par les coupes qui traversent toute
  la feuille.'
kit-step-fold: 'Feuilles de carton : pliez celles qui ont des pointillés, collez-les, puis coupez de croix en croix.'
kit-step-shapes: 'Pièces de forme : découpez chaque contour aux ciseaux.'
kit-step-box: 'Boîtes : coupez sur les traits pleins, marquez et pliez les pointillés, puis collez le rabat indiqué
  à l’intérieur.'
kit-step-tents: 'Chevalets : découpez-les et pliez sur les pointillés.'
kit-step-slips: "Billets : sans la lire, pliez chaque feuille sur les pointillés. Coupez ensuite les deux épaisseurs et distribuez les billets par nom."
kit-step-hidden-slips: 'Billets : les secrets sont au dos, ne retournez donc pas la feuille. Découpez-les et distribuez-les,
  nom vers le haut.'
kit-step-zine: 'Livret de poche : marquez chaque pli, impression à l’extérieur. Fendez les pointillés. Pliez la feuille
  en deux le long de la fente, poussez les bouts l’un vers l’autre pour former une croix, puis refermez, couverture
  devant.'
odds-good: Réussite
odds-usual: '{name} : réserves habituelles'
odds-more-dice: '{pool} : un {die} de plus'
odds-fewer-dice: '{pool} : un {die} de moins'
odds-not-a-pool: Cette page ne peut pas lire « {pool} » comme des dés. Écrivez par exemple {example}.
odds-not-offered: Cette page n’a pas de probabilités pour {name} à « {value} ». Choisissez une des valeurs ci-dessus.
odds-not-listed: L’adresse demande « {value} », qui n’est pas sur cette page. Changez une valeur pour recommencer.
odds-not-here: Cette page ne peut pas calculer les probabilités pour ces valeurs.
odds-too-big: Cela fait trop de dés pour un calcul exact sur cette page.
odds-no-row: Ces valeurs peuvent donner un score absent de la table, il n’y a donc pas de probabilités à afficher.
odds-compare: Comparer
odds-best-first: Les mêmes valeurs dans chaque jet qui les accepte. Après le premier, les meilleurs viennent d’abord.
odds-comparisons: Comparaisons
odds-roll: Jet
odds-gain: Gain
odds-gain-in-points: Chaque gain est compté par rapport à « {name} », en points de pourcentage.
odds-gain-in-score: Chaque gain est compté par rapport à la moyenne de « {name} ».
odds-ticking: Essayez ces dés
odds-tick: Cochez ce que vous lancez.
odds-tick-theirs: Cochez ce que lance l’adversaire.
odds-dice: Dés
odds-other: Autres dés
odds-their-other: Ses autres dés
odds-against: Contre
odds-typed: Dés au choix
odds-versus: '{pool} contre {other}'
odds-total: Total
odds-open: Ouvrir {name} avec ces dés
throw-button: Lancer
throw-dice: Lancer {dice}
throw-columns: Lancer pour chaque colonne
throw-modifier: Modificateur
throw-no-row: La table n’a pas de ligne pour {score}.
throw-stopped: Les résultats mènent à d’autres tables encore. Suivez leurs liens pour continuer.
throw-not-here: Ce jet ne peut pas se faire avec ces dés.
throw-too-many: Cela fait trop de dés à afficher.
throw-rolls-made: Jets effectués
throw-left: 'Reste : {number}'
throw-blank: vierge
throw-counted: compte
throw-exploded: explose
throw-rerolled: relancé
throw-dropped: écarté
decimal-mark: ','
percent: '{number} %'
'yes': oui
'no': non
name: Nom
text: Détails
tags: Étiquettes
across: 'En colonnes : {name}'
score: Score
roll: Jet
result: Résultat
chance: Chances
at-least: Au moins
mean: Moyenne
mean-is: '{name} : {number}'
rolls-needed: Jets pour réussir dans {share} des cas
cleared: Réussi
not-cleared: Non réussi
chance-of: 'Chances de : {outcomes}'
cut-off: La probabilité que les dés explosifs dépassent ce qui est compté est de {chance}.
roll-example: 'Par exemple, avec {inputs} :'
exact-fractions: Fractions exactes
card-number: '{number} sur {count}'
card-part: partie {number} sur {count}
split-deck: '{deck} : {value}'
write-your-own: à vous d’écrire
sheet-number: feuille {number} sur {count}
blank-card: Carte vierge
backs: versos
ruler: 50 mm à 100 %
fold-here: Plier ici
keep-secret: Gardez ceci plié
filled: '{name}, déjà rempli'
panel-number: volet {number}
rules-online: Règles en ligne
by: '{title}, de {authors}.'
original: 'Original : {address}'
licence: 'Licence : {licence}.'
icons-by: Icônes de {authors}, game-icons.net, CC BY 3.0.
fonts-used: Composé en {fonts}.
made-with: Réalisé avec rulepress.
rulebook: Livre de règles
booklet: Livre de règles en livret (retourner sur le bord court)
contents: Sommaire
chapter: Chapitre {number}
part: Partie {number}
reference: Référence
tables: Tables
rolls: Jets
glossary: Glossaire
index: Index
credits: Crédits
picture: Image
see-page: voir p.
players: '{count} joueurs'
players-one: '{count} joueur'
tile: '{name} : rangée {row} sur {rows}, colonne {column} sur {columns}'
tile-steps: Coupez aux repères. Posez chaque partie sur la précédente, jusqu’aux pointillés.
box-glue: Colle
box-count: '{count} cartes'
box-count-one: '{count} carte'
finish-box: Coupez sur les traits pleins, marquez et pliez les pointillés, puis collez le rabat indiqué à l’intérieur
finish-pages: Coupez le long des traits gris.
finish-back-to-back: Collez les deux faces dos à dos, le haut contre le haut.
finish-half: Pliez en deux aux repères, la couverture à l’extérieur.
finish-thirds: L’intérieur face à vous, rabattez le dernier volet, le plus étroit, à ses repères. Rabattez ensuite la couverture par-dessus.
finish-screen: Posez les volets côte à côte, dans l’ordre, et reliez-les au dos avec du ruban adhésif. S’ils sont en papier, collez-les d’abord sur du carton.
finish-shapes: Découpez chaque contour
die-face: d{sides} montrant {face}
footnote: Note de bas de page
scene-of: 'Un dessin de : {things}'
points-at: '{thing} vers {other}'
sidebar-note: Note
sidebar-tip: Conseil
sidebar-important: Important
sidebar-warning: Avertissement
sidebar-caution: Attention
sidebar-example: Exemple
sidebar-details: Détails
sidebar-gm: Pour le MJ
games: Jeux
home: Accueil
rules: Règles
cards: Cartes
odds: Chances
a-z: A–Z
downloads: Imprimer
skip: Aller au contenu
sections: Rubriques
language: Langue
all-pages: Pages
see-all: Tout voir
start-reading: Commencer la lecture
on-this-page: Sur cette page
neighbours: Avant et après
previous: Précédent
next: Suivant
mentioned-in: Mentionné dans
also-called: Aussi appelé
alias-of: voir {name}
letters: Lettres
a-chapter: Chapitre
a-table: Table
a-roll: Jet
search: Chercher dans les règles
no-results: Aucun résultat. Essayez un autre mot.
result-count: 'Résultats : {count}'
more-results: 'Voir plus : encore {count}'
open: Ouvrir
close: Fermer
not-loaded: Le chargement a échoué. Rechargez la page et réessayez.
updated: Ces règles ont changé.
reload: Recharger
storing: Enregistrement de ces règles sur cet appareil…
stored: Enregistré sur cet appareil. Ces règles fonctionnent sans réseau.
stored-partly: 'Enregistré en partie sur cet appareil. Fichiers qui demandent encore du réseau : {count}'
stored-older: 'Sans réseau, vous voyez une ancienne édition, tant que la nouvelle n’est pas toute enregistrée. Fichiers manquants : {count}'
older-rules: Ces règles ont changé, et la nouvelle édition n’est pas encore enregistrée. Sans réseau, vous voyez l’ancienne.
not-stored: Ces règles n’ont pas pu être enregistrées sur cet appareil, il leur faut donc du réseau.
keep-stored: Les garder
play-tab: Jouer
play-about: Remplissez une fiche ici. Elle reste sur cet appareil et n’est envoyée nulle part.
play-back-up: Un navigateur oublie ce qu’il garde quand ses données sont effacées, et Safari après sept jours sans visite. Enregistrez une fiche dans un fichier pour la mettre à l’abri ou la passer sur un autre appareil.
play-needs-scripts: Il faut JavaScript pour remplir une fiche ici.
play-kept: Sur cet appareil
play-start: Commencer une fiche
play-blank: Fiche vierge
play-all: Toutes les fiches
play-on-screen: Remplir à l’écran
play-entry: 'Jouer : {name}'
play-notes: Vos notes
play-dice: Votre jet
play-unnamed: Pas encore de nom
play-save: Enregistrer dans un fichier
play-load: Charger un fichier
play-print: Imprimer
play-new: Nouvelle
play-delete: Supprimer
play-delete-sure: Supprimer « {name} » de cet appareil ? C’est définitif.
play-cancel: Annuler
play-deleted: La fiche « {name} » a été supprimée.
play-deleted-elsewhere: Cette fiche a été supprimée dans un autre onglet. Modifiez quelque chose pour la garder quand même.
play-is-kept: Gardée sur cet appareil
play-will-be-kept: Vos modifications seront gardées sur cet appareil
play-full: Cet appareil n’a plus de place, vos modifications ne sont donc pas gardées. Enregistrez-les dans un fichier avant de partir.
play-blocked: Ce navigateur ne laisse rien garder au site, vos modifications ne sont donc pas gardées. Enregistrez-les dans un fichier avant de partir.
play-not-here: Cette fiche n’est pas sur cet appareil, en voici donc une nouvelle. Pour l’apporter ici, enregistrez-la dans un fichier là où elle se trouve, puis chargez-le.
play-no-entry: Ce jeu n’a pas de fiche toute prête « {name} », celle-ci est donc vierge.
play-entry-gone: La fiche toute prête dont celle-ci est issue n’est plus dans le jeu.
play-sheet-gone: '{name} n’est plus dans le jeu.'
play-open-on: Ouvrir sur {name}
play-loaded: La fiche « {name} » a été chargée.
play-load-there: Ce navigateur n’a pas pu garder le fichier. Ouvrez {name} et chargez-le là.
play-not-a-sheet: « {file} » n’est pas une fiche enregistrée. Choisissez un fichier créé avec « Enregistrer dans un fichier ».
play-damaged: « {file} » est endommagé, rien n’a donc été chargé.
play-newer: « {file} » vient d’une version plus récente de ce site. Rechargez la page avec du réseau, puis réessayez.
play-other-game: « {file} » est une fiche d’un autre jeu, {name}.
play-load-anyway: Le charger quand même
play-edit: Modifier {name}
play-more: '{name} : un de plus'
play-less: '{name} : un de moins'
play-use: Lancer {name}
play-worn-out: épuisés
play-mark-wear: Marquer les dés comme utilisés
play-to-odds: Changer le jet et voir ses chances
play-no-number: Impossible de lancer {name} avec « {value} ». Il faut un nombre de {least} à {most}.
play-leftovers: La fiche a changé
play-leftovers-about: Ceci n’y a plus de place. C’est gardé ici jusqu’à ce que vous le déplaciez ou le jetiez.
play-marked: 'Cases cochées : {numbers}'
play-choose: Choisir une place
play-move: Déplacer
play-move-all: Tout déplacer aux places indiquées
play-discard: Jeter
play-discard-sure: Jeter pour de bon
open-to-store: Ouvrez-le une fois pour le garder quand il n’y a pas de réseau.
any: Tous
group: Groupe
draw: Tirer au hasard
show-all: Tout afficher
cards-shown: '{number} sur {count}'
drawn: 'Tirée : {name} · Reste : {count}'
drawn-before: Tirées avant
drawn-all: Déjà tirées
draw-again: Mélanger et tirer à nouveau
put-back: Les remettre
no-match: Aucune carte ne correspond à tous ces filtres. Changez-en un ou effacez-les.
clear-filters: Effacer les filtres
explore: Essayez vos propres valeurs
exactly: Exactement
less: 'Précédent : {name}'
more: 'Suivant : {name}'
cleared-within: Réussi en autant de jets au plus
no-odds: Il n’y a pas de probabilités pour ces valeurs. {reason}.
needs-script: Voici les probabilités pour les valeurs habituelles. Il faut JavaScript pour les changer.
fractions-by-command: 'Pour les fractions trop longues à afficher ici, et pour d’autres valeurs :'
read-on-table: Lisez le résultat sur
downloads-first: Commencez ici
downloads-book: Le livre
downloads-decks: Cartes et jetons
downloads-handouts: Aides de jeu et fiches
print-advice: Imprimez à 100 %, ou en « taille réelle », et désactivez « ajuster à la page ». Essayez une feuille
  avant le reste.
paper-size: Format du papier
pdf: PDF, {paper}
own-size: à son propre format
how-sheets: Feuilles
how-sides: Faces
how-scale: Échelle
how-stock: Support
how-finish: Ensuite
sides-one: Recto seul
sides-long: Recto verso, retourner sur le bord long
sides-short: Recto verso, retourner sur le bord court
scale-actual: Taille réelle (100 %)
stock-paper: Papier ordinaire, 80 à 100 g/m²
stock-card: Carton, 250 à 300 g/m²
stock-folded: Papier épais, environ 160 g/m²
finish-cut: Coupez de croix en croix
finish-glue: Pliez sur les pointillés, collez, puis coupez de croix en croix
finish-flap: Découpez sans lire les secrets. En recto verso, gardez les noms vers le haut
finish-booklet: Pliez la pile en deux et agrafez le pli
holds-secrets: Ce fichier contient des secrets. Si vous allez jouer, laissez quelqu’un d’autre l’ouvrir.
show-secret-file: Afficher quand même le téléchargement
card-count: 'Cartes : {count}'
token-count: 'Jetons : {count}'
board-count: 'Exemplaires : {count}'
finish-board: Découpez. S’il y a plusieurs parties, assemblez-les comme l’indiquent leurs marges
take-away: Sans réseau
on-this-device: Ce site, sur cet appareil
stored-over-https: Après une visite à une adresse https, toutes les pages fonctionnent sans réseau. Les PDF ne sont
  pas enregistrés.
home-screen: Sur iPhone ou iPad, ou dans Safari sur Mac, un site enregistré est effacé après sept jours sans visite,
  sauf s’il est sur l’écran d’accueil ou dans le Dock. Pour le garder, choisissez Partager, puis Sur l’écran d’accueil,
  et ouvrez-le une fois de là pendant que vous avez du réseau.
single-file: Tout le site en un seul fichier
single-file-text: Enregistrez-le ou envoyez-le à vos joueurs. Il contient tout, sauf les PDF.
download: Télécharger
icons: Icônes
fonts: Polices
software: Logiciels
roll-list: '{first} et {last}'
roll-steps: '{first}, puis {last}'
roll-define-dice: Lancez {pool} pour {name}
roll-define-cards: Piochez {pool} pour {name}
roll-define: '{name} vaut {value}'
roll-score-is: Le score est {value}
roll-if: Si {condition}, le résultat est {outcome}
roll-else-if: Sinon, si {condition}, le résultat est {outcome}
roll-repeat: '{step}. Faites-le au plus {times}, jusqu’à ce qu’un compteur parti de {start} atteigne 0 : {moves}.
  Le score est le nombre de jets effectués'
roll-once: une fois
roll-times: '{number} fois'
roll-adds: '{outcome} ajoute {number}'
roll-removes: '{outcome} retire {number}'
roll-no-moves: rien ne le modifie
roll-numbers: 2 deux, 3 trois, 4 quatre, 5 cinq, 6 six, 7 sept, 8 huit, 9 neuf, 10 dix, 12 douze, 20 vingt, 100 cent
roll-die: dé à {sides} faces
roll-dice: dés à {sides} faces
roll-fudge-die: dé Fudge
roll-fudge-dice: dés Fudge
roll-d66: d66 (deux dés à six faces lus comme dizaines et unités)
roll-varying-die: dé ayant autant de faces que {sides}
roll-varying-dice: dés ayant autant de faces que {sides}
roll-single: un {die}
roll-as-many: autant de {dice} que {number}
roll-custom: '{number} × {name}'
roll-custom-single: 1 × {name}
roll-custom-rolled: autant de « {name} » que {number}
roll-faces: '{number} dés aux faces {faces}'
roll-faces-single: un dé aux faces {faces}
roll-faces-rolled: autant de dés aux faces {faces} que {number}
roll-blank: vierge
roll-draw: '{number} cartes du paquet {name}'
roll-draw-single: une carte du paquet {name}
roll-draw-rolled: autant de cartes du paquet {name} que {number}
roll-top: le plus élevé
roll-bottom: le plus bas
roll-top-few: les {number} plus élevés
roll-bottom-few: les {number} plus bas
roll-kept: '{end} parmi {pool}'
roll-keep: gardez {end}
roll-keeping: en gardant {end}
roll-drop: écartez {end}
roll-dropping: en écartant {end}
roll-reroll-once: relancez une fois ceux qui montrent {test}
roll-rerolling-once: en relançant une fois ceux qui montrent {test}
roll-reroll: relancez ceux qui montrent {test} jusqu’à ce qu’il n’y en ait plus
roll-rerolling: en relançant ceux qui montrent {test} jusqu’à ce qu’il n’y en ait plus
roll-explode: lancez un dé de plus chaque fois qu’un dé montre sa face la plus haute
roll-exploding: en lançant un dé de plus chaque fois qu’un dé montre sa face la plus haute
roll-explode-on: lancez un dé de plus chaque fois qu’un dé montre {test}
roll-exploding-on: en lançant un dé de plus chaque fois qu’un dé montre {test}
roll-compound: ajoutez un nouveau lancer à un dé chaque fois qu’il montre sa face la plus haute
roll-compounding: en ajoutant un nouveau lancer à un dé chaque fois qu’il montre sa face la plus haute
roll-field: la valeur {label} de chaque carte parmi {pool}
roll-cancel: '{pool} (moins un par valeur égale dans {other})'
roll-ro-symbol: '{pool} (en relançant une fois ceux qui montrent {label})'
roll-result: le résultat obtenu avec {pool}
roll-total: le total obtenu avec {pool}
roll-symbol: le nombre de symboles {label} sur {pool}
roll-symbol-cards: le nombre de cartes {label} parmi {pool}
roll-cs: le nombre de dés montrant {test} parmi {pool}
roll-cs-cards: le nombre de valeurs faisant {test} parmi {pool}
roll-size: le nombre de dés dans {pool}
roll-size-cards: le nombre de cartes dans {pool}
roll-highest: le dé le plus élevé parmi {pool}
roll-highest-cards: la valeur la plus élevée parmi {pool}
roll-lowest: le dé le plus bas parmi {pool}
roll-lowest-cards: la valeur la plus basse parmi {pool}
roll-nth: la valeur au rang {number}, en partant de la plus élevée, parmi {pool}
roll-matches: la taille du plus grand groupe de valeurs égales parmi {pool}
roll-sets: le nombre de groupes d’au moins {number} valeurs égales parmi {pool}
roll-run: la longueur de la plus longue suite de valeurs consécutives parmi {pool}
roll-paired: le nombre de paires où le premier {relation} son vis-à-vis, une fois {pool} et {other} triés du plus
  élevé au plus bas et appariés
roll-test-not: autre chose que {number}
roll-test-below: moins de {number}
roll-test-at-most: '{number} ou moins'
roll-test-above: plus de {number}
roll-test-at-least: '{number} ou plus'
roll-is-equal: égale
roll-is-not: n’égale pas
roll-is-below: vaut moins que
roll-is-at-most: vaut au plus
roll-is-above: vaut plus que
roll-is-at-least: vaut au moins
roll-not-zero: '{value} n’est pas 0'
roll-not: il est faux que {condition}
roll-and: '{first} et {last}'
roll-or: '{first} ou {last}'
roll-truth: 1 si {condition}, sinon 0
roll-plus: '{first} plus {last}'
roll-minus: '{first} moins {last}'
roll-multiplied: '{first} fois {last}'
roll-divided: '{first} divisé par {last}, arrondi à l’inférieur'
roll-negative: moins {value}
roll-abs: l’écart entre zéro et {value}
roll-min: le minimum entre {values}
roll-min-several: le minimum parmi {values}
roll-max: le maximum entre {values}
roll-max-several: le maximum parmi {values}
roll-do-roll: lancez {pool}
roll-do-cs: comptez ceux qui montrent {test}
roll-do-size: comptez-les
roll-do-take: prenez {end}
roll-do-add: additionnez {end}
roll-do-add-rest: additionnez le reste
roll-do-add-all: additionnez-les
roll-then-plus: '{before}, puis ajoutez {value}'
roll-then-minus: '{before}, puis retirez {value}'
roll-then-multiplied: '{before}, puis multipliez par {value}'
roll-then-divided: '{before}, puis divisez par {value}, en arrondissant à l’inférieur'
roll-then-test: '{before}, puis marquez 1 si cela {relation} {value}, sinon 0'
