"""Pictures that users name: drawings, and their own images."""
