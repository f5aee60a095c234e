"""Which puzzles a build makes, at what size, and on which page."""
