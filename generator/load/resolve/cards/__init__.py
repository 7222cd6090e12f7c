"""Fills in each card's layout, and checks the result."""
