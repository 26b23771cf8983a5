"""Working on content as documents, with no database and no HTTP."""
