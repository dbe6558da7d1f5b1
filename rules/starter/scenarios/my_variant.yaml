# A scenario gives a position, some moves and what must follow. Run it with `karesansui test`.
# シナリオには局面、手順、期待する結果を書きます。`karesansui test` で実行できます。
rules: ../variants/my_variant.yaml

scenarios:
  Meditating gains 2 virtue:
    start: garden_step
    position:
      virtue: 1
    moves: meditate
    expect:
      virtue: 3
