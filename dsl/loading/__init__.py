"""From a name or a path to one tree of rules: files, card folders, tables and variants, folded together."""
