"""For the studio: content as it was typed, and a file's bytes after one edit. Nothing here writes to disk."""
