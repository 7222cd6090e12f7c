"""Takes a field out of the layouts, card slots, sorts and tests that name it."""

from collections.abc import Callable
from dataclasses import replace

from generator.preview.editing.carrying import drop_from_lists, where
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.mentions import Mention
from generator.preview.editing.revision import Revision
from generator.preview.editing.scanning import mentions
from generator.preview.editing.values import Steps, value_at


def own_mentions(drafts: Drafts, kind: str, name: str) -> list[Mention]:
    """Leaves out what another kind needs for its own field of this name."""
    return [one for one in mentions(drafts) if one.named == "field" and one.names(name) and one.kinds == {kind}]


def remove_mentions(
    revision: Revision, kind: str, name: str, stays: bool = False, only: Callable[[Mention], bool] | None = None
) -> None:
    """A field that `stays` just leaves the cards. `only` picks the mentions to remove, if not all."""
    drafts = revision.drafts
    found = list(filter(only, own_mentions(drafts, kind, name)))
    stems = {drafts.yaml_name(stem): stem for stem in ("kinds", "layouts", "prints")}
    going: dict[tuple[str, Steps], str] = {}
    listed, cut = [], []
    for mention in (one for one in found if not one.file.endswith(".po")):
        stem, steps = stems.get(mention.file, ""), mention.steps
        keys = [str(step).lower() for step in steps if isinstance(step, str)]
        if stays and (keys[1:2] == ["source"] or keys[2:3] == ["omit"] or keys[:1] in (["slips"], ["sheets"])):
            continue
        is_item = stem and isinstance(steps[-1], int) and len(value_at(drafts.typed(stem), steps[:-1])) > 1
        if stem == "layouts" and mention.whole and _has_other_look_ups(drafts, mention):
            cut.append((replace(mention, start=mention.whole[0], end=mention.whole[1]), ""))
            revision.effects.append(f"It is taken out of the box `{keys[2]}` of the layout `{keys[0]}`.")
        elif is_item and keys[-1] not in ("if", "unless", "where"):
            listed.append(mention)
            revision.effects.append(f"It is taken out of `{keys[-1]}` in {where(revision, mention)}.")
        elif stem == "layouts":
            going.setdefault(*_in_layout(steps, keys))
        elif (stem, keys[1:2]) in (("kinds", ["card"]), ("kinds", ["source"])) or keys[::2] == ["decks", "sort"]:
            key = steps[:-1] if isinstance(steps[-1], int) else steps
            going[stem, key] = f"It is no longer the `{keys[-1]}` in {where(revision, mention)}."
        elif (stem, keys[1:2]) == ("kinds", ["stats"]):
            going[stem, steps[:3]] = "Its part of the stat block goes."
        elif keys[:3] != [kind, "fields", name]:
            revision.effects.append(f"It is used in {where(revision, mention)}.")
    revision.replace(cut)
    drop_from_lists(revision, listed)
    outermost = [
        key for key in going if not any(key[0] == one[0] and key[1][: len(one[1])] == one[1] != key[1] for one in going)
    ]
    for stem, steps in reversed(outermost):
        revision.remove(stem, steps)
    revision.effects += (going[key] for key in outermost)


def _has_other_look_ups(drafts: Drafts, mention: Mention) -> bool:
    return (
        str(mention.steps[-1]).lower() == "text"
        and str(value_at(drafts.typed("layouts"), mention.steps)).count("{{") > 1
    )


def _in_layout(steps: Steps, keys: list[str]) -> tuple[tuple[str, Steps], str]:
    """What to remove from a layout for a mention in it, and that in words: the box, unless it can do without a key."""
    last = max(
        number for number, step in enumerate(steps) if number == 2 or (number > 2 and steps[number - 1] == "stack")
    )
    box, key = steps[: last + 1], str(steps[last + 1]).lower()
    about = f"the box `{keys[2]}` of the layout `{keys[0]}`"
    if key in ("text", "icon", "image", "facts", "if", "grid", "repeat"):
        return ("layouts", box), f"{'Part of ' + about if last > 2 else about.capitalize()} goes with it."
    return ("layouts", steps[: last + 2]), f"`{key}` is taken out of {about}."
