"""Content in and out: JSON, YAML, workbooks and rubrics."""
