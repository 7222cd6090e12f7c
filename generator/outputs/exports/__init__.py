"""Decks for print services and Tabletop Simulator. Each deck's export is a folder that is complete in itself."""
