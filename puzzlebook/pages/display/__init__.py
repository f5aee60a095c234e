"""What shows a book off: the art and large type of its cover, title page and chapter pages."""
