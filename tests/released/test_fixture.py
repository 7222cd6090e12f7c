"""Nobody edits the fixtures."""

import hashlib

from tests.released.frozen import each_release
from tests.support import tree

DIGESTS = {
    "fixture": "61c78eb50eba82308e097649a6268a03c908aeb678ba1bbbfae0392bbcbb268a",
    "fixture-2": "0c41ef46217d6421e1284f498aee2b12cf6e8d32041128c0da9ada3909015c89",
}


@each_release
def test_the_fixture_is_unchanged(release):
    digest = hashlib.sha256()
    for name, content in sorted(tree(release.folder).items()):
        if not name.endswith(".DS_Store"):
            digest.update(name.encode() + b"\0" + hashlib.sha256(content).digest())
    assert digest.hexdigest() == DIGESTS[release.folder.name], (
        "The fixture stands for files that users have. Restore it."
    )
