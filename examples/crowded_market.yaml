# Variants combine in one list. Two that changed the same thing would be an error that shows both places.
extends: [costly_robbery.yaml, five_players.yaml, tile_market.yaml]
name: Crowded market
name_ja: にぎわう市場
text: Up to five players take tiles from a market, and robbing is costly.
text_ja: 5人までが市場からタイルを取ります。強奪は高くつきます。
