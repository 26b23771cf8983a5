"""The pages of instructors and reviewers."""
