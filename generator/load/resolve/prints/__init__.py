"""Resolves prints.yaml: decks, tokens, handouts, sheets, slips, the book and the kit."""
