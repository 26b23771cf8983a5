"""The tree format: authored moments, each with its moves and their consequences."""
