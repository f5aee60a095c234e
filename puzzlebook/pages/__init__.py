"""What templates are given, and the Jinja environment that they run in."""
