"""A book before it is printed: its settings, its plan of pages, and its templates."""
