"""The rulebook, and the same as a folded booklet."""

from generator.outputs.book.booklet import booklet_pdf
from generator.outputs.book.rulebook import book_pdf

__all__ = ["book_pdf", "booklet_pdf"]
