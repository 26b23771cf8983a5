"""A learner's attempt, from its start to its result."""
