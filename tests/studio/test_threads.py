"""The server answers each request in a thread of its own, so forms are read while others are being saved."""

import sys
import threading

from generator.preview.studio import cards, layout_views, shaping, table
from tests.studio.driving import Studio


def test_reading_forms_while_saving_never_deadlocks(game):
    studio, finished = Studio(game), []

    def read(view, **query):
        for _ in range(12):
            studio.view(view, **query)
        finished.append(view)

    def save():
        for number in range(12):
            studio.setting("prints/decks/beasts/back", "title", f"Take {number}")
        finished.append(save)

    jobs = [
        save,
        lambda: read(shaping.settings_view, at="prints/decks/beasts"),
        lambda: read(shaping.settings_view, at="kinds/beast"),
        lambda: read(layout_views.layout_view, layout="beast"),
        lambda: read(cards.kind_view, kind="beast", entry="marsh-frog"),
        lambda: read(table.table_view, kind="beast"),
    ]
    threads = [threading.Thread(target=job, daemon=True) for job in jobs]
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join(120)
            assert not thread.is_alive()
    finally:
        sys.setswitchinterval(usual)
    assert len(finished) == len(jobs) and "title: Take 11" in studio.text("prints.yaml")
