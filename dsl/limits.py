"""The most that users' files may ask for. Each is far above a real game, and input past one is refused quickly."""

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 40  # lists and mappings inside each other
MAX_VALUES = 50_000  # keys, values and table cells in one file
MAX_DIGITS = 18  # so that every whole number fits in 64 bits
MAX_FAULTS = 100  # reported from reading one file
