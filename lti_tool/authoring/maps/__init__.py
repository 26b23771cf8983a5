"""A draft as blocks and lines, laid out for drawing. The draft may be incomplete or invalid."""
