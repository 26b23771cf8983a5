"""The AI designer: planning content with a model, and holding its edits to what was asked."""
