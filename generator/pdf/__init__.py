"""Typesetting, fitting, sheet geometry and imposition. The only importer of WeasyPrint, pikepdf and pdfium.

Those libraries are slow to import, so `typesetter`, `finishing`, `compose` and `raster` are imported where
they are used. The other modules are plain data and arithmetic.
"""
