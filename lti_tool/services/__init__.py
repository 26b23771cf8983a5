"""Use cases. Each service is one noun, and is handed what it works with."""
