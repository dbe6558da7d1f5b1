"""What the rules mean: a plain walk over the checked program."""
