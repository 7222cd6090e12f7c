"""rulepress: publish a tabletop game from one folder of YAML and Markdown."""

__version__ = "1.1.0"
