extends: karesansui
name: Bare sand
text: The base game's bot sets every stone that it can. Here a garden with none earns a large bonus.
add:
  scoring:
    bare_sand: if any(cell in garden, has_stone(cell)) then 0 else 50
