"""Finds the dice fields that a `brings` reaches by name, through a value such as the choice Might."""

from generator.dice import symbol_name
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.mentions import declarations, field_steps
from generator.preview.editing.revision import Revision
from generator.preview.editing.values import texts_at, typed


def tell_of_unlinked_dice(revision: Revision, before: Drafts) -> None:
    """For a renaming. The other name is printed, so it is left for the designer to change."""
    for name in sorted(_dice_names(before) - _dice_names(revision.read_again())):
        revision.effects.append(
            f"On the site, ticking other dice brings the dice “{name}” because a choice or a card has the same name."
            " That stops until both have the new name."
        )


def _dice_names(drafts: Drafts) -> set[str]:
    """The values, of fields that some `brings` names, which are also the id or the label of a dice field."""
    fields = {steps: declarations(drafts, steps)[-1] for steps in field_steps(drafts).values()}
    dice = (field for field in fields.values() if (field.of or field).traits.is_dice)
    called = {symbol_name(name) for field in dice for name in (field.name, field.label)}
    found = set()
    for steps, field in fields.items():
        if naming := fields.get((*steps[:-1], field.brings)):
            item = naming.of or naming
            nodes = (one.nodes.get(naming.name) for one in drafts.entries[steps[0]].values() if item.traits.is_line)
            texts = (text for node in nodes for text in texts_at(typed(node), ()))
            found |= {text for text in (item.choices or texts) if symbol_name(text) in called}
            for entry, keys in drafts.entries.get(item.kind, {}).items():
                name = str(keys.get("name", entry))
                found |= {name} if called & {symbol_name(entry), symbol_name(name)} else set()
    return found
