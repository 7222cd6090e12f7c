"""From a deck's entries to fitted card faces, and from faces to sheets."""
