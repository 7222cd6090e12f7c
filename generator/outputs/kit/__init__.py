"""A convention kit: everything to print for a slot, counted and collated for a copy shop."""
