"""Pyodide's core asks for a docstring for each of its methods, which nobody reads in a page."""


def get_cmeth_docstring(function: object) -> str:
    return ""
