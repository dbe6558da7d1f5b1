"""The interpreter's meaning as machine code."""
