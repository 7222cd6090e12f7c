"""Placing typeset pages on sheets of paper, and joining them into books."""
