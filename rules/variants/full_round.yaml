extends: karesansui
name: Full round
name_ja: 最終ラウンドを最後まで
text: Play on to the last seat, so that nobody has a turn fewer. Running out of tiles still stops the game on the spot.
text_ja: 全員の手番数がそろうよう、最後の席まで続けます。山札切れの場合は、これまでどおりその場で終了します。
basis: assumed

endings:
  gardens_complete:
    text: The game ends with the round in which the last garden is completed. The highest score wins.
    text_ja: 最後の庭が完成したラウンドの終わりにゲームが終了し、最高得点の人が勝ちます。
    basis: assumed
    assumed: The last round is played out, and players who tie for the highest score share the win.
    assumed_ja: 最終ラウンドを最後まで行い、最高得点が同点なら勝利を分け合います。
    checked_after: round
