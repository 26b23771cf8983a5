"""The `conversation` format: a character who tells only what the learner has earned."""
