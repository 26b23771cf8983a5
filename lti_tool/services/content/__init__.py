"""Stored content: its drafts, versions and files."""
