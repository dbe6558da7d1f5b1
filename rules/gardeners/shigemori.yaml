name: Shigemori
name_ja: 重森
text: When a rival robs your tile, stop the robbery.
text_ja: 自分のタイルが強奪されるとき、それを阻止します。
basis: reported
assumed: It is used at that moment, not as step 2. The robber's virtue stays spent, nobody else is asked, and you lay the tile.
assumed_ja: 手順2ではなく、その場で使います。奪おうとした人の徳は戻らず、他の人はもう強奪できません。タイルは自分の庭に置きます。

reacts_to: rob
when: me is turn_player
do: cancel
