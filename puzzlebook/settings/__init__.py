"""What a user asks for: options, book.toml, papers, printers, themes and labels."""
