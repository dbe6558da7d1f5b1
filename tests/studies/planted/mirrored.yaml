# The die is read upside down. That changes nothing that matters, but every training and every game goes differently.
extends: harvest.yaml
phases:
  work: |
    roll die in 1..8
    set sun to 9 - die
    choose wheat, rice, fish
    set sun to 0
