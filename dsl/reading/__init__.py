"""Users' YAML and CSV files, read into nodes of text that remember where they were typed."""
