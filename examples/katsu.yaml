# A card that reacts to itself can be answered in turn, as deep as `limits.reaction_depth` allows.
# Everyone with an unseen gardener is asked each time, so being asked does not show who holds one.
extends: karesansui
name: Katsu
name_ja: 喝
text: Four reaction cards join the gardeners.
text_ja: 作庭家の山に、割り込んで使うカードを4枚加えます。

add:
  components:
    Gardener:
      items:
        katsu:
          name: Katsu!
          name_ja: 喝
          text: Cancel a rival's robbery, or a rival's Katsu.
          text_ja: 他のプレイヤーの強奪か喝を打ち消します。
          copies: 4
          reacts_to: [rob, katsu]
          do: cancel
