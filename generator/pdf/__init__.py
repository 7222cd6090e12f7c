"""Typesetting, imposing and finishing PDFs. The only importer of WeasyPrint, pikepdf and pdfium.

Those libraries are slow to import, and WeasyPrint needs Pango. So other packages import the modules that use them
inside the function that needs them, and only the modules of plain data and arithmetic at the top of a file.
"""
