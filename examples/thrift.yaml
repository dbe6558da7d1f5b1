# One part of an action can be changed by itself. Its picks, requirements and script stay as they are.
extends: karesansui
name: Thrift
name_ja: 倹約
text: A stone costs only its own virtue, and storage holds two tiles.
text_ja: 石の配置ではその石の分だけ徳を支払います。タイルは2枚まで保管できます。

actions:
  set_stone:
    text: Pay a stone's virtue to put it on one of your tiles. If that is the monk's own tile, he may then take a step.
    text_ja: 石に応じた徳を支払い、自分のタイルに置きます。禅僧のいるタイルに置いたら、禅僧は1マス動けます。
    basis: assumed
    cost: stone.virtue virtue

parameters:
  storage_size: 2
