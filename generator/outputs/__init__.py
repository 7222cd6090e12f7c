"""The products. Each takes a game and gives artifacts; none writes a file."""
