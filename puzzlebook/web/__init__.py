"""Servers on the loopback address."""
