"""Thin blueprints by audience, with their templates and static files."""
