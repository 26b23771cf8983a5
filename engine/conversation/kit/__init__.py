"""The authoring kit: one filled-in template becomes a whole conversation, with no model."""
