"""The demo: the tool beside a practice LMS with a sample course."""
