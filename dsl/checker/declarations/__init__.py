"""What a game is made of: its parameters, words, boards, components, state, patterns and named rules."""
