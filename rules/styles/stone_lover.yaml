format: 1
text: A player who would rather have many stones than the best score, and who gives tiles away to afford them.
prefers:
  give: 1
values: 4 * count(stones)
