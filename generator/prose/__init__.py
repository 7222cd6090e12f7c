"""Markdown in, a tree out. The only importer of markdown-it."""
