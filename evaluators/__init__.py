"""Evaluators: rubrics, the assessment contract, judging, scoring and weighting."""
