"""The maker: one web page, answered by a server on the loopback address or by Pyodide.

The page sends a request, and `answers.answer` yields the events that it shows.
"""
