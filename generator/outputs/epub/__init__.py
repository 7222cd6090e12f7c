"""The rulebook as a reflowable EPUB 3 file. Start reading at `epub_file` in package.py."""
