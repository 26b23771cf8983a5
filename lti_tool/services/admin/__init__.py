"""Looking after an installation and its workspaces."""
