name: Ishikawa Jozan
name_ja: 石川丈山
text: Take as many of your rivals' stored tiles as you like, and lay each.
text_ja: 他のプレイヤーが保管しているタイルを好きなだけ取り、自分の庭に置きます。
basis: reported
assumed: You take at least one and no more than fit, in any order. This is no robbery, so neither a complete garden nor Shigemori stops it.
assumed_ja: 1枚以上、庭に置ける枚数まで、好きな順に取ります。強奪ではないので、誰かの庭の完成後も使え、重森でも防げません。

do: |
  take_stored
  may take_stored up to player_count * storage_size times

actions:
  take_stored:
    name: Take a stored tile
    name_ja: 保管タイルを取る
    text: Lay a tile from a rival's storage.
    text_ja: 他のプレイヤーの保管タイルを自分の庭に置きます。
    basis: reported
    pick:
      rival: rivals
      tile: rival.storage
    do: lay(tile)
