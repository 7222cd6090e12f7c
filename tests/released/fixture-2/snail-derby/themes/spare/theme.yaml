color: teal
