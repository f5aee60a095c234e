"""A book before it is printed: its settings, its plan of pages, and the templates that dress them."""
