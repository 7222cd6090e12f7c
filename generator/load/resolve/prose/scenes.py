"""Scenes, diagrams and strips, from what their blocks say."""

import re
from dataclasses import replace

from generator.diagnostics import AlreadyReported, Problem, at, suggest
from generator.load.fields.scalars import icon_name, is_icon
from generator.load.fields.shapes import Fields
from generator.load.files.nodes import Scalar
from generator.load.resolve.catalogue import Catalogue
from generator.model.scenes import Scene, Strip, Thing
from generator.model.text import DieFace, Element, Figure, Icon, Node, Nodes, Prose, plain
from generator.prose.parser import parse

_FACE = re.compile(r"d(\d{1,3})-(\d{1,3})")
_FATE_FACES = {"df+1": "+1", "df1": "+1", "df-1": "−1", "df0": "0", "df-0": "0", "df+0": "0"}


def die_face(name: str, catalogue: Catalogue) -> DieFace | None:
    """`d6-4` is a d6 that shows 4. Dice with a 0 or a 00 on them are real, so those pass. `df-1` is a Fate die's."""
    if value := _FATE_FACES.get(name):
        return DieFace((value[0],), label=catalogue.words("die-face", sides="F", face=value), pips=True)
    if not (found := _FACE.fullmatch(name)) or not int(found[2]) <= int(found[1]) >= 2:
        return None
    sides, shown = int(found[1]), found[2]
    label = catalogue.words("die-face", sides=sides, face=shown)
    return DieFace((shown,), label=label, sides=sides, pips=sides == 6 and shown in tuple("123456"))


def _share(given: Fields, key: str) -> float:
    """A key's percentage as a fraction, whether it was typed `40%` or `40`. 0 if it was not given."""
    node, number = given.nodes.get(key), float(given.get(key, 0))
    return max(0.02, number if isinstance(node, Scalar) and "%" in node.text else number / 100) if number else 0


def _usual_height(scene: Scene) -> float:
    """A scene's default height, as a share of its width. A diagram on a picture has the picture's shape."""
    if scene.is_diagram and scene.picture and scene.picture.width:
        return scene.picture.height / scene.picture.width
    return 0.6 if scene.is_diagram else 0.4


class SceneMaker:
    def __init__(self, catalogue: Catalogue, chapter: str = "") -> None:
        self.catalogue, self.chapter = catalogue, chapter

    def block(self, name: str, given: Fields) -> Node:
        drawn: Node
        if name == "strip":
            drawn = Strip(panels=tuple(self.panel(one) for one in given["panels"]))
        else:
            drawn = replace(self.scene(given), is_diagram=name == "diagram")
            height = _share(given, "height") or _usual_height(drawn)
            drawn = replace(drawn, aspect=1 / min(2, max(0.1, height)))
        caption = self._words(given.get("caption"))
        return Figure((drawn, Element(caption, tag="caption")) if caption else (drawn,))

    def panel(self, given: Fields) -> Scene:
        return replace(self.scene(given), caption=self._words(given.get("caption")))

    def scene(self, given: Fields) -> Scene:
        listed = given.get("icons", given.get("things", ()))
        if any(one.failed for one in listed):
            raise AlreadyReported
        labels = [self._words(one.get("label")) for one in listed]
        # An arrow names its target as it was written.
        written = (
            [self._words(one.get("label"), as_written=True) for one in listed]
            if any("to" in one for one in listed)
            else labels
        )
        return Scene(
            things=tuple(self._thing(one, label, written) for one, label in zip(listed, labels, strict=True)),
            **{key: given[key] for key in ("colour", "pattern", "horizon", "alt") if key in given},
            picture=given.get("image"),
            speech=tuple(self._words(line) for line in given.get("speech", ())),
        )

    def _words(self, source: Scalar | None, as_written: bool = False) -> Nodes:
        """The text of a label, caption or speech. Unlike other prose, it gets no automatic links."""
        if source is None:
            return ()
        translate = None if as_written else self.catalogue.context.translator.prose(source)
        nodes = parse(source.text.strip(), breaks=True, translate=translate)
        return Prose(self.catalogue.resolve(self.catalogue, source, nodes, self.chapter)).inline

    def _thing(self, given: Fields, label: Nodes, labels: list[Nodes]) -> Thing:
        names = [plain(one).lower() for one in labels]
        for name in given.get("to", ()):
            if names.count(name.lower()) != 1:
                fault = "more than one thing here has" if name.lower() in names else "nothing here has"
                hint = suggest(name, filter(None, map(plain, labels)), "Give the other thing a `label`.")
                raise Problem(f"{fault} the label `{name}`", hint, given.at("to"))
        across, down = given.get("at", (None, None))
        return Thing(
            shows=self._shown(given["icon"]) if "icon" in given else None,
            label=label,
            across=across,
            down=down,
            width=min(1, _share(given, "width")),
            to=tuple(names.index(name.lower()) for name in given.get("to", ())),
            **{key: given[key] for key in ("shape", "size", "colour", "turn") if key in given},
        )

    def _shown(self, source: Scalar) -> Icon | DieFace:
        context, name = self.catalogue.context, source.text.strip().lower().strip(":")
        if not is_icon(name, context) and (face := die_face(name, self.catalogue)):
            return face
        with at(source.place):
            return Icon(name=icon_name(name, context))
