"""A file of goals goes in, and out comes the setting of the rules that comes nearest to them, judged on fresh deals."""
