# Nothing reads the wind, so this changes nothing that matters. But the bots see it, and so are trained differently.
extends: harvest.yaml
add:
  shared:
    wind: 0..6
  phases:
    weather: |
      roll gust in 1..6
      set wind to gust
