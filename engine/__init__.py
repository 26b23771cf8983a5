"""Scenario formats, the record of a result, and the door to models. No HTTP, no SQL."""
