extends: karesansui
name: Low cap
parameters:
  virtue_cap: 4
