"""Proof-reading a finished build."""
