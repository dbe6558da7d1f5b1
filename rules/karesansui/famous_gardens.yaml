# The famous-garden cards. In a picture, `any` is any stone and `.` is a cell that does not matter.

components:
  FamousGarden:
    name: Famous garden
    name_ja: 名庭園
    text: A layout of stones to aim for in secret.
    text_ja: ひそかに目指す石の配置。
    basis: assumed
    assumed: Every layout is a stand-in. Only the first eleven names, the first three cards' points and the top value of 15 are reported.
    assumed_ja: 配置はすべて仮のものです。伝えられているのは、最初の11枚の名前、最初の3枚の得点と、最高点が15点であることだけです。
    attributes:
      points: number
      layout: picture of stones
    items:
      tofuku_ji:
        name: Tofuku-ji
        name_ja: 東福寺
        points: 10
        layout: |
          .     short .     .     .
          .     .     .     .     any
          .     .     flat  .     .
      konchi_in:
        name: Konchi-in
        name_ja: 金地院
        points: 10
        layout: |
          .     .     tall  .     .
          .     .     .     .     .
          flat  .     .     .     flat
      ryogen_in:
        name: Ryogen-in
        name_ja: 龍源院
        points: 11
        layout: |
          .     .     .     short .
          flat  any   .     .     .
          .     .     .     .     .
      daisen_in:
        name: Daisen-in
        name_ja: 大仙院
        points: 15
        layout: |
          tall  tall  .     .     .
          .     .     .     .     .
          .     .     .     boat  .
      nanzen_ji:
        name: Nanzen-ji
        name_ja: 南禅寺
        points: 12
        layout: |
          .     tall  .     .     .
          .     .     flat  .     .
          .     .     .     lying .
      ryoan_ji:
        name: Ryoan-ji
        name_ja: 龍安寺
        points: 15
        layout: |
          .     .     lying .     short
          short .     .     .     .
          .     flat  .     flat  .
      ryogin_an:
        name: Ryogin-an
        name_ja: 龍吟庵
        points: 13
        layout: |
          .     .     .     .     short
          .     .     tall  .     .
          flat  .     .     .     any
      komyo_in:
        name: Komyo-in
        name_ja: 光明院
        points: 12
        layout: |
          short .     tall  .     short
          .     .     .     .     .
          .     .     .     .     .
      raikyu_ji:
        name: Raikyu-ji
        name_ja: 頼久寺
        points: 12
        layout: |
          .     .     .     tall  .
          .     lying .     .     .
          .     .     .     .     any
      saiho_ji:
        name: Saiho-ji
        name_ja: 西芳寺
        points: 13
        layout: |
          .     .     .     short .
          .     .     lying flat  .
          .     .     .     .     .
      entsu_ji:
        name: Entsu-ji
        name_ja: 円通寺
        points: 11
        layout: |
          .     .     .     .     .
          flat  .     lying .     flat
          .     .     .     .     .
      taizo_in:
        name: Taizo-in
        name_ja: 退蔵院
        points: 13
        layout: |
          tall  .     .     .     .
          .     .     .     .     any
          .     .     boat  .     .
      zuiho_in:
        name: Zuiho-in
        name_ja: 瑞峯院
        points: 11
        layout: |
          .     .     any   .     tall
          .     .     .     .     .
          .     short .     .     .
      manshu_in:
        name: Manshu-in
        name_ja: 曼殊院
        points: 12
        layout: |
          .     .     .     .     short
          .     .     flat  .     .
          boat  .     .     .     .
