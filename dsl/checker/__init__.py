"""From the merged rule files to a checked program: names are resolved, types checked, and every construct lowered."""
