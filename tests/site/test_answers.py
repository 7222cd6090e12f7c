"""Search, asked as players ask, in Chromium and Firefox."""

import pytest

from tests.site.scoring import ASK, QUESTIONS, place, questions, ranks
from tests.support import rulepress, write_game

# For each language: the entries, and questions that use other forms of their words.
FOREIGN = {
    "fr": (
        {
            "tie": ("L'égalité", "Personne ne gagne le duel."),
            "horse": ("Le cheval", "Il avance de trois cases."),
            "noise": ("Conseil", "Que se passe-t-il en cas de doute ? Combien de fois peut-on le demander ?"),
        },
        {
            "que se passe-t-il en cas d'égalités": "tie",
            "egalites": "tie",
            "chevaux": "horse",
            "avancer": "horse",
            "ex aequo": "tie",
        },
    ),
    "de": (
        {
            "tie": ("Der Gleichstand", "Niemand gewinnt das Duell."),
            "horse": ("Das Pferd", "Es überspringt drei Häuser und verliert einen Lebenspunkt."),
            "noise": ("Hinweis", "Was passiert bei einem Zweifel? Wie viele Male kann ich fragen?"),
        },
        {
            "was passiert bei Gleichständen": "tie",
            "Pferden": "horse",
            "haus": "horse",
            "Punkte": "horse",
            "unentschieden": "tie",
        },
    ),
    "es": (
        {
            "tie": ("El empate", "Nadie gana el duelo."),
            "horse": ("Los caballos", "Avanzan tres casillas con una acción."),
            "noise": ("Consejo", "¿Qué pasa si hay dudas? ¿Cuántas veces puedo preguntar?"),
        },
        {
            "¿qué pasa si empatamos?": "tie",
            "caballo": "horse",
            "acciones": "horse",
            "avanzar": "horse",
            "tablas": "tie",
        },
    ),
    "it": ({"tie": ("La parità", "Nessuno vince."), "noise": ("Consiglio", "Chiedi.")}, {"pareggio": "tie"}),
    "nl": ({"tie": ("Gelijkspel", "Niemand wint."), "noise": ("Advies", "Vraag het.")}, {"onbeslist": "tie"}),
    "pt": ({"gm": ("O mestre", "Descreve o mundo."), "noise": ("Conselho", "Pergunte.")}, {"narrador": "gm"}),
    "ru": ({"horse": ("Лошадь", "Идёт вперёд."), "noise": ("Совет", "Спросите.")}, {"лошадями": "horse"}),
}


@pytest.fixture(scope="module")
def foreign(tmp_path_factory):
    folder = tmp_path_factory.mktemp("foreign")
    games = [
        write_game(
            folder / code,
            {
                "game.yaml": f"format: 1\ntitle: Trial\nlanguage: {code}\n",
                "kinds.yaml": "rule: {name: R, plural: RR}\n",
                "entries/rule.yaml": "".join(
                    f'{id}: {{name: "{name}", text: "{text}"}}\n' for id, (name, text) in rules.items()
                ),
            },
        )
        for code, (rules, _) in FOREIGN.items()
    ]
    rulepress("build", *games, "--only", "site", "-o", folder / "out")
    return folder / "out"


@pytest.mark.parametrize("game", ["power-grab", "super-action-now"])
def test_the_right_place_is_first_for_most_questions(visit, disk, game):
    """The bounds are well below the benchmark's figures, so that rewording a few rules cannot fail it."""
    root, asked = f"{disk}{game}/", dict(list(questions(QUESTIONS / f"{game}.yaml").items())[::2])
    found = ranks(visit(f"{root}index.html").evaluate, root, asked)
    missed = {question: result for question, result in found.items() if result[0] > 1}
    assert len(found) > 80
    assert len(missed) <= 0.3 * len(found), missed
    assert sum(rank > 3 for rank, _ in missed.values()) <= 0.15 * len(found), missed


def test_word_forms_and_question_words_follow_the_games_language(phone, foreign):
    tab = phone("about:blank")
    for code, (_, asked) in FOREIGN.items():
        root = f"{(foreign / code).as_uri()}/"
        tab.goto(f"{root}index.html")
        found = [[place(address, root) for address in results] for results in tab.evaluate(ASK, list(asked))]
        rules = [[one for one in places if one.startswith("rule.")] for places in found]
        assert [places[:1] for places in found] == rules == [[f"rule.{name}"] for name in asked.values()], code


def test_the_index_passes_over_the_languages_articles(foreign):
    for code, letter, name in (("fr", "E", "égalité"), ("de", "P", "Das Pferd"), ("es", "C", "Los caballos")):
        assert name in (foreign / code / "a-z.html").read_text("utf-8").split(f'id="{letter}"')[1].split("<h2")[0]


def test_a_result_shows_the_cost_the_row_or_the_sentence(phone, disk):
    tab = phone(f"{disk}lighthouse/index.html")
    for question, answer in (("horn cost", "3"), ("landed", "1+"), ("light holds of the time", "72% of the time")):
        tab.evaluate("() => document.querySelector('.search input').focus()")
        tab.evaluate(ASK, [question])
        assert answer in tab.texts(".results a:first-child > span")[0]


def test_there_is_a_way_to_every_result(phone, disk):
    tab = phone(f"{disk}power-grab/index.html")
    tab.type("/showdown")
    tab.until("document.querySelector('.results mark')?.textContent", "showdown")
    count = int(tab.texts(".results [role=status]")[0].split()[-1])
    assert count > len(tab.texts(".results a[href]")) == 12
    for _ in range((count - 1) // 12):
        tab.click(".results .more")
    tab.until("new Set([...document.querySelectorAll('.results a')].map((link) => link.href)).size", count)
    assert tab.texts(".results .more") == []
