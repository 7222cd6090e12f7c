"""Works the studio in this process, as its page would."""

import json

from generator.outputs.context import PrintOptions
from generator.preview.editing.settings import Settings
from generator.preview.snapshots import Snapshots
from generator.preview.studio import cards, layout_views, table
from generator.preview.studio.editor import Editor


class Studio:
    def __init__(self, folder):
        self.folder, self.snapshots = folder, Snapshots(folder, PrintOptions, None)
        self.editor = Editor(self.snapshots, lambda folder: None)
        self.snapshots.read()

    def do(self, action, **asked):
        return self.editor.act(action, {}, json.dumps(asked).encode())

    def confirm(self, action, **asked):
        """Makes a change, agreeing to whatever it would lose. Gives what was said about that."""
        said = self.do(action, **asked)
        if "plan" in said:
            assert "plan" not in self.do(action, plan=said["plan"], **asked)
        return " ".join([*said.get("effects", ()), *(note["message"] for note in said.get("notes", ()))])

    def setting(self, at, key, value):
        was = Settings(self.snapshots.latest().drafts, at).shown(key)
        return self.do("set-setting", at=at, key=key, value=value, was=was)["value"]

    def rows(self, kind):
        return {row["id"]: row["cells"] for row in self.view(table.table_view, kind=kind)["rows"]}

    def set_cells(self, kind, changes, rows=()):
        """`changes` has the new text of each cell, by its entry and its key."""
        now = self.rows(kind)
        cells = [{"entry": e, "key": k, "value": value, "was": now[e].get(k)} for (e, k), value in changes.items()]
        return self.do("set-cells", kind=kind, cells=cells, rows=rows)

    def view(self, view, **query):
        return view(self.snapshots, self.snapshots.latest(), query)

    def values(self, kind, entry):
        return self.view(cards.kind_view, kind=kind, entry=entry)["entry"]["values"]

    def set(self, kind, entry, key, value):
        return self.do("set-field", kind=kind, entry=entry, key=key, value=value, was=self.values(kind, entry).get(key))

    def box(self, layout, name):
        return next(box for box in self.view(layout_views.layout_view, layout=layout)["boxes"] if box["name"] == name)

    def set_box(self, layout, box, key, value):
        was = self.box(layout, box)["values"].get(key)
        return self.do("set-box", layout=layout, box=box, key=key, value=value, was=was, isWhole=True)

    @property
    def game(self):
        snapshot = self.snapshots.latest()
        assert not snapshot.failed, snapshot.notes
        return snapshot.game

    def drawn(self, name):
        return next(box for design in self.game.designs.values() for box in design.boxes if box.name == name)

    def text(self, name):
        return (self.folder / name).read_bytes().decode()
