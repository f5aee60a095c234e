"""From planned pages to PDF files, and the proof-reading of those files."""
