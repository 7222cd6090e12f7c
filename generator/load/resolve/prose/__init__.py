"""Resolves Markdown: chapters, links, look-ups and blocks."""
