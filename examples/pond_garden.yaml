# A mask draws the board, with `-` where it has no cell. Cells on either side of the pond are not neighbours.
extends: karesansui
name: Pond garden
name_ja: 池のある庭
text: Each garden is an L round a pond. Only its two long rows have a mirror image, so only they can be symmetrical.
text_ja: 庭を、池を囲むL字形にします。対称性の得点になるのは、長い2列だけです。

boards:
  garden:
    mask: |
      o o o o o
      o o - o o
      o o o - -
      o o o - -

# These famous gardens need a cell that is gone. Take this list away, and `karesansui lint` names each of them.
remove: [konchi_in, daisen_in, nanzen_ji, ryoan_ji, ryogin_an, raikyu_ji, saiho_ji, entsu_ji, manshu_in]
