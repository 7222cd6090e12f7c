"""What the studio's scripts can ask for, each at `/_preview/api/NAME`. A `Problem` is sent as a refusal."""

from collections.abc import Callable, Mapping

from generator.preview.answers import Answer, Request
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio import (
    balance,
    cards,
    completions,
    documents,
    downloading,
    icons,
    layout_views,
    prints,
    public_cards,
    shaping,
    table,
    writing,
)
from generator.preview.studio.editor import Editor
from generator.preview.studio.notes import View

# A view is given the address's query. A `View` is sent as JSON, and an `Answer` as it is.
Viewer = Callable[[Snapshots, Snapshot, Mapping[str, str]], View | Answer]

# GET.
VIEWS: dict[str, Viewer] = {
    "proof": prints.proof_view,
    "kind": cards.kind_view,
    "card": cards.card_view,
    "layout": layout_views.layout_view,
    "design": layout_views.design_view,
    "fits": layout_views.fits_view,
    "starts": layout_views.starts_view,
    "files": writing.files_view,
    "file": writing.file_view,
    "pages": writing.pages_view,
    "completions": completions.completions_view,
    "document-uses": documents.uses_view,
    "outline": shaping.outline_view,
    "settings": shaping.settings_view,
    "table": table.table_view,
    "icons": icons.search_view,
    "balance": balance.balance_view,
    "downloads": downloading.offers_view,
}

# These views give the game's files as they are, comments and all, so a page needs the key to see them.
KEYED_VIEWS = {"files", "file", "document-uses"}

# GET, when the preview must not show secrets. The other views read the game's files, which hold them.
PUBLIC_VIEWS: dict[str, Viewer] = {
    "proof": prints.proof_view,
    "kind": public_cards.kind_view,
    "card": cards.card_view,
    "balance": balance.balance_view,
}

# POST, once the request's key and origin have been checked. Any other name goes to `Editor.act`.
CHANGES: dict[str, Callable[[Editor, Request], View | Answer]] = {
    "download": downloading.download,
    "add-document": documents.add,
    "remove-document": documents.remove,
}
