"""From planned pages to PDF files."""
