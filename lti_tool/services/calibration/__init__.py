"""Calibration: where the work comes from, judging it, and regrading by it."""
