"""Works the studio in this process, as its page would."""

import json

from generator.outputs.context import PrintOptions
from generator.preview.snapshots import Snapshots
from generator.preview.studio import cards, layout_views
from generator.preview.studio.editor import Editor


class Studio:
    def __init__(self, folder):
        self.folder, self.snapshots = folder, Snapshots(folder, PrintOptions, None)
        self.editor = Editor(self.snapshots, lambda folder: None)
        self.snapshots.read()

    def do(self, action, **asked):
        return self.editor.act(action, {}, json.dumps(asked).encode())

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
