"""A game's SVG pictures. Their own bytes are never published.

`checks` refuses scripts and outside links. `copying` writes what draws into a new document, `visibility` finds what in
that cannot be seen, and `publishing` gives the rest as vectors, or else as pixels.
"""
