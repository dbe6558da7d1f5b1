# A garden that the learned bot finished in a four-player game, picked for its looks from 1,500 games.
# `make picture` draws it as garden.svg.
tiles: |
  moss_right^  island  moss_right   moss_shore   moss_shore
  wavy         half    moss_left^   moss_shore^  moss_shore^
  moss_left    half^   large_right  large_left   half
stones: |
  tall  -  -      -     flat
  -     -  lying  -     -
  -     -  -      boat  -
monk: a2
virtue: 3
famous_garden: raikyu_ji
