"""Read the branches and tags of a git repository that keeps them in the reftable format.

dulwich 1.2 has a reader too, but it finds no ref by a short name, sees only the first block of each table, and gives
a linked working tree the main one's HEAD. Git describes the format in Documentation/technical/reftable.
"""

import io
from collections.abc import Iterator
from pathlib import Path

_SHARED_BY_WORKING_TREES = (b"refs/heads/", b"refs/tags/", b"refs/remotes/")
_DELETED, _OBJECT, _TAG_AND_ITS_TARGET, _SYMBOLIC = range(4)


def read_refs(common_folder: Path, own_folder: Path) -> dict[bytes, bytes]:
    """Map each ref's name to an object's id in hex, or to `ref: ` and the name of another ref.

    The two folders are the same `.git`, except in a linked working tree, which has a HEAD of its own.
    """
    shared = {name: value for name, value in _stack(common_folder).items() if name.startswith(_SHARED_BY_WORKING_TREES)}
    return shared | _stack(own_folder)


def _stack(git_folder: Path) -> dict[bytes, bytes]:
    """Merge the tables that `tables.list` names, from the oldest to the newest."""
    folder = git_folder / "reftable"
    refs: dict[bytes, bytes] = {}
    tables = {path.name: path for path in folder.iterdir() if path.is_file() and not path.is_symlink()}
    for name in (folder / "tables.list").read_text("utf-8").split():
        if name not in tables:
            raise ValueError(f"there is no reftable {name}")
        refs.update(_table(tables[name].read_bytes()))
    return {name: value for name, value in refs.items() if value}


def _table(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield the refs of one table. A deleted ref has an empty value."""
    if data[:5] not in (b"REFT\x01", b"REFT\x02"):
        raise ValueError("this is not a reftable that rulepress knows")
    header_size = 24 if data[4] == 1 else 28
    id_size = 32 if data[24:header_size] == b"s256" else 20
    # The first block's length counts the file's header too.
    block_start, position = 0, header_size
    while data[position : position + 1] == b"r":
        block_end = block_start + int.from_bytes(data[position + 1 : position + 4])
        if not position + 4 < block_end <= len(data):
            raise ValueError("a reftable is cut short")
        restart_count = int.from_bytes(data[block_end - 2 : block_end])
        yield from _records(data[position + 4 : block_end - 2 - 3 * restart_count], id_size)
        position = block_end
        while data[position : position + 1] == b"\0":
            position += 1
        block_start = position


def _records(block: bytes, id_size: int) -> Iterator[tuple[bytes, bytes]]:
    stream, name = io.BytesIO(block), b""
    while stream.tell() < len(block):
        shared_length = _varint(stream)
        suffix_length, value_type = divmod(_varint(stream), 8)
        name = name[:shared_length] + stream.read(suffix_length)
        _varint(stream)  # When it was updated.
        if value_type == _DELETED:
            yield name, b""
        elif value_type in (_OBJECT, _TAG_AND_ITS_TARGET):
            ids = stream.read(id_size if value_type == _OBJECT else 2 * id_size)
            yield name, ids[:id_size].hex().encode()
        elif value_type == _SYMBOLIC:
            yield name, b"ref: " + stream.read(_varint(stream))
        else:
            raise ValueError("a reftable has a kind of ref that rulepress does not know")


def _varint(stream: io.BytesIO) -> int:
    value = -1
    for _ in range(8):
        if not (byte := stream.read(1)):
            break
        value = (value + 1) << 7 | byte[0] & 0x7F
        if byte[0] < 0x80:
            return value
    raise ValueError("a reftable is damaged")
