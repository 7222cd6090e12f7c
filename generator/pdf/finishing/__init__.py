"""Steps from one PDF to another, or to pictures: ornaments, metadata and CMYK."""
