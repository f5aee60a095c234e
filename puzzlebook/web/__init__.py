"""The gallery, and the server that previews it."""
