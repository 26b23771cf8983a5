"""Lines that are voiced and leak-checked once for a version, so that a turn need not wait."""
