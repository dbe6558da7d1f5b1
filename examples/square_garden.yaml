# Neighbours, columns, corners and symmetry all follow from the board, so only its size is written here.
extends: karesansui
name: Square garden
name_ja: 正方形の庭
text: Each garden is 4 by 4.
text_ja: 庭を4×4にします。

boards:
  garden: {rows: 4, columns: 4}

# These famous gardens need a fifth column. Take this list away, and `karesansui lint` names each of them.
remove: [tofuku_ji, konchi_in, ryoan_ji, ryogin_an, komyo_in, raikyu_ji, entsu_ji, taizo_in, zuiho_in, manshu_in]
