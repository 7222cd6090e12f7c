"""HTML and CSS from the model: shared by the PDFs and the site."""
