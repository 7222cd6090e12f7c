"""The rules site: static pages that work from any folder of any host, from disk, and with no signal."""
