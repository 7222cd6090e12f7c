"""HTML to laid-out pages, and measuring what was laid out."""
