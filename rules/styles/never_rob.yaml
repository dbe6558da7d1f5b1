format: 1
text: A peaceful player, who leaves other people's tiles alone.
never: rob
