"""The gallery: a static site on which the puzzles can be played."""
