extends: karesansui
name: Broken beauty
text: The base game's bot avoids broken boundaries. Here a garden with many of them earns a large bonus.
add:
  scoring:
    broken_beauty: if broken_boundaries >= 14 then 45 else 0
