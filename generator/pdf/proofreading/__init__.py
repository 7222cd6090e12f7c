"""Compares what was painted in a PDF with what was meant. It knows nothing of cards or books."""
