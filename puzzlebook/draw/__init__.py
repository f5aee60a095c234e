"""Scenes, and the painters that turn them into SVG, PDF and PNG."""
