"""Comparing a judge's results with what people gave the same work."""
