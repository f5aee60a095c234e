"""Mazes as graphs, with no knowledge of pages or files.

A released ID must give the same maze for ever, on any machine. So whatever decides a maze uses
`Chance` for randomness and only + - * / and `sqrt` on floats, and never depends on set order,
`hash()` or the built-in `sum()` of floats.
"""
