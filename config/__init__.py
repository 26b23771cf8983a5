"""Typed settings and the example content."""
