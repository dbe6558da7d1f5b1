# How the game looks. This is our own art, not the printed game's. Every picture is 100 wide and 100 high.

colours:
  sand: ece5d3
  groove: c9bea5
  furrow: a39472
  ridge: fbf8ef
  moss_green: 6f8a48
  moss_deep: 47632f
  moss_light: 93ad5b
  moss_tip: c3d486
  shadow: 2e2a20
  timber: 4a382b
  earth: b3a488
  sumi: 2b2a27
  vermilion: b5442e
  gold: d9bf7a

art:
  bare_earth:
    of: garden
    frame: timber
    shapes:
      - {rect: 0 0 100 100, fill: earth, stroke: timber 0.8 0.35}
      - {rect: 0 0 100 100, specks: 60, stroke: timber 1.2 0.18}

  # Sand. Lines and rings are all 8.33 apart, so that they meet from tile to tile.

  gravel:
    of: Tile
    shapes:
      - {rect: 0 0 100 100, fill: sand}
      - {rect: 0 0 100 100, specks: 150, stroke: shadow 0.7 0.2, layer: 4}
      - {rect: 0 0 100 100, stroke: shadow 0.6 0.28, layer: 9}

  raked_straight:
    of: Tile
    when: {centre: [straight, island]}
    shapes:
      - {path: M0 4.17H100, repeat: 12 0 8.333, stroke: groove 1.3, halo: [groove 4.2 0.3], layer: 1}
      - {path: M0 0H100, repeat: 13 0 8.333, stroke: ridge 1.8, layer: 1}
    ink: groove
    glyph: |
      -------
      -------
      -------

  raked_wavy:
    of: Tile
    when: {centre: wavy}
    shapes:
      - path: M0 4.17c6 0 10-4.6 16.67-4.6s10 4.6 16.66 4.6 10-4.6 16.67-4.6 10 4.6 16.67 4.6 10-4.6 16.66-4.6 10 4.6 16.67 4.6
        repeat: 13 0 8.333
        stroke: furrow 1.1 0.75
        halo: [groove 4.2 0.4]
        layer: 1
      - path: M0 0c6 0 10-4.6 16.67-4.6s10 4.6 16.66 4.6 10-4.6 16.67-4.6 10 4.6 16.67 4.6 10-4.6 16.66-4.6 10 4.6 16.67 4.6
        repeat: 14 0 8.333
        stroke: ridge 1.8
        layer: 1
    ink: groove
    glyph: |
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~

  # A mark is drawn once, for the top left or the top middle. `at` moves it to wherever a tile has it.

  large_swirl:
    of: Tile
    mark: large
    at: {top_left: as drawn, top_right: mirror, bottom_left: flip, bottom_right: turn 180}
    shapes:
      - {circle: 0 0 75, fill: sand, layer: 2}
      - {circle: 0 0 4.17 12.5 20.83 29.17 37.5 45.83 54.17 62.5 70.83, stroke: furrow 4.2 0.3, layer: 2}
      - {circle: 0 0 4.17 12.5 20.83 29.17 37.5 45.83 54.17 62.5 70.83, stroke: furrow 1.4, layer: 2}
      - {circle: 0 0 0.5 8.33 16.67 25 33.33 41.67 50 58.33 66.67 75, stroke: ridge 1.8, layer: 2}
    glyph: |
      OOO....
      O......
      .......

  small_swirl:
    of: Tile
    mark: small
    at: {top_left: as drawn, top_right: mirror, bottom_left: flip, bottom_right: turn 180}
    shapes:
      - {circle: 0 0 41.67, fill: sand, layer: 2}
      - {circle: 0 0 4.17 12.5 20.83 29.17 37.5, stroke: furrow 4.2 0.3, layer: 2}
      - {circle: 0 0 4.17 12.5 20.83 29.17 37.5, stroke: furrow 1.4, layer: 2}
      - {circle: 0 0 0.5 8.33 16.67 25 33.33 41.67, stroke: ridge 1.8, layer: 2}
    glyph: |
      oo.....
      .......
      .......

  half_swirl:
    of: Tile
    mark: semicircle
    at: {top_middle: as drawn, bottom_middle: flip}
    shapes:
      - {circle: 50 0 41.67, fill: sand, layer: 2}
      - {circle: 50 0 4.17 12.5 20.83 29.17 37.5, stroke: furrow 4.2 0.3, layer: 2}
      - {circle: 50 0 4.17 12.5 20.83 29.17 37.5, stroke: furrow 1.4, layer: 2}
      - {circle: 50 0 0.5 8.33 16.67 25 33.33 41.67, stroke: ridge 1.8, layer: 2}
    glyph: |
      ..ooo..
      .......
      .......

  # Moss. Its parts overlap in one layer, and their halos make a single shore, with a furrow raked round it.
  # Every shore leaves its tile square on, 33 from the corner, to meet the next.

  moss_corner:
    of: Tile
    mark: moss
    at: {top_left: as drawn, top_right: mirror, bottom_left: flip, bottom_right: turn 180}
    shapes:
      - path: M-20-20V33H0C9 33 17 34 24 28S33 12 33 0V-20Z
        fill: moss_green
        halo: [ridge 18.5, sand 15, groove 12.5 0.3, furrow 9.4 0.8, sand 7, moss_deep 6.5 0.2, moss_deep 4 0.45, moss_deep 2 0.6]
        layer: 3
      - {circle: 0 0 27, fill: moss_light, opacity: 0.2, halo: [moss_light 4 0.1], layer: 5}
      - {circle: 9 9 23, specks: 90, stroke: moss_deep 1.7 0.45, layer: 6}
      - {circle: 9 9 23, specks: 70, stroke: moss_tip 1.1 0.6, layer: 6}
    ink: moss_green
    glyph: |
      ###....
      .......
      .......

  moss_middle:
    of: Tile
    mark: moss
    at: {top_middle: as drawn, bottom_middle: flip}
    shapes:
      - path: M28-20V0C28 14 26 24 33 33S44 41 50 41 60 42 67 33 72 14 72 0V-20Z
        fill: moss_green
        halo: [ridge 18.5, sand 15, groove 12.5 0.3, furrow 9.4 0.8, sand 7, moss_deep 6.5 0.2, moss_deep 4 0.45, moss_deep 2 0.6]
        layer: 3
      - {ellipse: 50 14 16 19, fill: moss_light, opacity: 0.2, halo: [moss_light 4 0.1], layer: 5}
      - {ellipse: 50 15 22 25, specks: 130, stroke: moss_deep 1.7 0.45, layer: 6}
      - {ellipse: 50 15 22 25, specks: 100, stroke: moss_tip 1.1 0.6, layer: 6}
    ink: moss_green
    glyph: |
      ..###..
      .......
      .......

  moss_along:
    of: Tile
    mark: moss
    at:
      top_left and top_middle: as drawn
      top_right and top_middle: mirror
      bottom_left and bottom_middle: flip
      bottom_right and bottom_middle: turn 180
    shapes:
      - path: M0-20V33C10 33 16 32 25 34S40 41 50 41V-20Z
        fill: moss_green
        halo: [ridge 18.5, sand 15, groove 12.5 0.3, furrow 9.4 0.8, sand 7, moss_deep 6.5 0.2, moss_deep 4 0.45, moss_deep 2 0.6]
        layer: 3
      - {ellipse: 29 27 8 7, specks: 16, stroke: moss_deep 1.7 0.45, layer: 6}

  moss_down:
    of: Tile
    mark: moss
    at: {top_left and bottom_left: as drawn, top_right and bottom_right: mirror}
    shapes:
      - path: M-20 0H33C33 12 30 18 32 28S42 42 41 54 31 66 31 78 33 90 33 100H-20Z
        fill: moss_green
        halo: [ridge 18.5, sand 15, groove 12.5 0.3, furrow 9.4 0.8, sand 7, moss_deep 6.5 0.2, moss_deep 4 0.45, moss_deep 2 0.6]
        layer: 3
      - {ellipse: 14 50 19 15, fill: moss_light, opacity: 0.2, halo: [moss_light 4 0.1], layer: 5}
      - {ellipse: 15 50 24 21, specks: 130, stroke: moss_deep 1.7 0.45, layer: 6}
      - {ellipse: 15 50 24 21, specks: 100, stroke: moss_tip 1.1 0.6, layer: 6}
    ink: moss_green
    glyph: |
      .......
      ##.....
      .......

  moss_bend:
    of: Tile
    mark: moss
    at:
      top_left and top_middle and bottom_left: as drawn
      top_right and top_middle and bottom_right: mirror
      bottom_left and bottom_middle and top_left: flip
      bottom_right and bottom_middle and top_right: turn 180
    shapes:
      - path: M20 20H66V36C58 43 52 42 47 47S42 60 36 66H20Z
        fill: moss_green
        halo: [ridge 18.5, sand 15, groove 12.5 0.3, furrow 9.4 0.8, sand 7, moss_deep 6.5 0.2, moss_deep 4 0.45, moss_deep 2 0.6]
        layer: 3

  moss_all_over:
    of: Tile
    when: {top_left: moss, top_middle: moss, top_right: moss, bottom_left: moss, bottom_middle: moss, bottom_right: moss}
    shapes:
      - {rect: 0 0 100 100, fill: moss_green, layer: 3}
      - {rect: 30 35 40 30, specks: 70, stroke: moss_deep 1.7 0.45, layer: 6}
      - {rect: 30 35 40 30, specks: 50, stroke: moss_tip 1.1 0.6, layer: 6}
    ink: moss_green
    glyph: "#######"

  moss_island:
    of: Tile
    when: {centre: island}
    shapes:
      - path: M17 54C15 42 24 34 34 31S48 19 61 21 84 34 84 48 77 66 69 72 52 81 40 79 19 66 17 54Z
        fill: moss_green
        halo: [ridge 18.5, sand 15, groove 12.5 0.3, furrow 9.4 0.8, sand 7, moss_deep 6.5 0.2, moss_deep 4 0.45, moss_deep 2 0.6]
        layer: 3
      - {ellipse: 52 49 23 19, fill: moss_light, opacity: 0.2, halo: [moss_light 4 0.1], layer: 5}
      - {ellipse: 51 51 31 26, specks: 200, stroke: moss_deep 1.7 0.45, layer: 6}
      - {ellipse: 51 51 31 26, specks: 160, stroke: moss_tip 1.1 0.6, layer: 6}
    ink: moss_green
    glyph: "#####"

  tile_back:
    of: Tile
    side: back
    shapes:
      - {rect: 0 0 100 100, fill: timber}
      - {circle: 50 50 6 14 22 30, stroke: gold 1.4 0.6}

  # Stones, lit from the upper left. Each is a shadow, a body, and its lighter and darker faces.

  flat_stone:
    of: Stone
    only: flat
    shapes:
      - {path: M14 60L30 72 66 76 90 66 88 54 30 50Z, fill: shadow, opacity: 0.22, halo: [shadow 6 0.08]}
      - {path: M13 50L24 39 52 35 76 38 86 47 85 59 66 68 30 67 14 60Z, fill: 66707a, stroke: 394047 1.2}
      - {path: M62 57L86 47 85 59 66 68Z, fill: 4b545d}
      - {path: M13 50L24 39 52 35 76 38 86 47 62 57 29 57Z, fill: 9aa5ad}
      - {path: M17 49L26 41 51 37 46 44 30 47Z, fill: b7c0c5, opacity: 0.7}
      - {path: M29 57l1 9M40 52l16-3 9-6M44 59l1 5M16 55l12 6, stroke: 394047 0.7 0.5}
      - {ellipse: 50 46 28 8, specks: 40, stroke: 394047 0.9 0.35}
    glyph: "[F]"

  short_stone:
    of: Stone
    only: short
    shapes:
      - {path: M32 68L46 76 70 75 82 64 68 54Z, fill: shadow, opacity: 0.22, halo: [shadow 6 0.08]}
      - {path: M31 65L33 45 41 32 54 29 64 38 69 55 68 67 53 73 39 71Z, fill: b5ab98, stroke: 595143 1.2}
      - {path: M54 42L64 38 69 55 68 67 53 73 56 57Z, fill: 857b69}
      - {path: M36 42L41 32 54 29 64 38 54 42 44 45Z, fill: dcd4c2}
      - {path: M44 45l-2 13 2 12M34 55l8 3M56 57l9-3, stroke: 595143 0.7 0.5}
      - {ellipse: 49 55 14 14, specks: 45, stroke: 39342b 1 0.45}
    glyph: "[S]"

  lying_stone:
    of: Stone
    only: lying
    shapes:
      - {path: M12 66L30 77 74 78 93 68 86 56Z, fill: shadow, opacity: 0.22, halo: [shadow 6 0.08]}
      - {path: M9 63L13 45 22 32 35 30 45 40 63 42 78 48 90 60 87 69 62 74 30 73 14 70Z, fill: 99705c, stroke: 4a332a 1.2}
      - {path: M45 40L42 54 64 58 90 60 87 69 62 74 30 73 36 58 35 42Z, fill: 6f4e41}
      - {path: M13 45L22 32 35 30 45 40 35 42 24 46Z, fill: c7a48b}
      - {path: M45 40L63 42 78 48 90 60 64 58 42 54Z, fill: b48d75}
      - {path: M24 46l-3 12 3 13M36 58l-15 0M64 58l-3 15M52 46l14 4 8 5M44 63l14 2, stroke: 4a332a 0.7 0.5}
      - {ellipse: 48 56 32 11, specks: 45, stroke: e8d2bd 0.9 0.4}
    glyph: "[L]"

  tall_stone:
    of: Stone
    only: tall
    shapes:
      - {path: M31 76L48 85 72 82 93 58 84 50 62 62Z, fill: shadow, opacity: 0.22, halo: [shadow 6 0.08]}
      - {path: M29 74L32 50 37 41 39 20 49 6 58 14 63 36 68 46 70 74 54 82 38 80Z, fill: 4a4f55, stroke: 1d2023 1.2}
      - {path: M49 6L58 14 63 36 68 46 70 74 54 82 55 52 51 32Z, fill: 2f3338}
      - {path: M49 6L39 20 37 41 32 50 31 62 40 47 44 27Z, fill: 757c83}
      - {path: M47 24L46 42 49 52 45 66 47 79, stroke: e8e6df 1.3 0.85}
      - {path: M40 47l-1 24M58 40l4 12-1 18M49 52l3 12, stroke: 9aa1a7 0.6 0.5}
      - {ellipse: 40 76 9 3, specks: 22, stroke: moss_light 1.8 0.8}
    glyph: "[T]"

  boat_stone:
    of: Stone
    only: boat
    shapes:
      - {path: M20 66L36 76 78 76 94 62 84 54Z, fill: shadow, opacity: 0.22, halo: [shadow 6 0.08]}
      - {path: M6 29L24 37 46 42 70 42 90 36 91 47 84 62 72 70 36 70 20 59 10 44Z, fill: 5d7f77, stroke: 283e3a 1.2}
      - {path: M20 59L42 62 68 61 91 47 84 62 72 70 36 70Z, fill: 405d57}
      - {path: M6 29L24 37 46 42 70 42 90 36 80 47 62 53 40 53 21 45Z, fill: a3bbb0}
      - {path: M27 42L46 45 70 45 78 43 62 50 41 50Z, fill: 7c9b91}
      - {path: M21 45l-1 14M40 53l2 9M62 53l6 8-2 9M80 47l3 6, stroke: 283e3a 0.7 0.45}
      - {path: M13 44L28 54 46 58 66 57 86 47, stroke: dbe6df 0.8 0.6}
      - {ellipse: 52 58 27 8, specks: 35, stroke: dbe6df 0.9 0.35}
    glyph: "[B]"

  # He keeps to a corner, to leave room for a stone on his tile.
  walking_monk:
    of: monk
    shapes:
      - {ellipse: 84 93 13 4, fill: shadow, opacity: 0.25}
      - {path: M72 92C73 82 73 73 77 67H85C89 73 90 82 91 92Q81 96 72 92Z, fill: sumi, halo: [ridge 2.5 0.9], layer: 1}
      - {path: M84 68L88 73 89 86Q81 89 74 84Z, fill: player, stroke: gold 0.6, layer: 1}
      - {circle: 81 65 4.4, fill: e9c9a3, layer: 1}
      - {path: M67 64Q71 54 81 52 91 54 95 64 81 67 67 64Z, fill: gold, stroke: 6e5526 0.8, halo: [ridge 2.5 0.9], layer: 1}
      - {path: M81 52l-7 12M81 52v13M81 52l7 12, stroke: 6e5526 0.4 0.7, layer: 1}
      - {path: M68 94V69, stroke: timber 1.3, layer: 1}
      - {circle: 69 78 1.7, fill: e9c9a3, layer: 1}
    ink: player
    glyph: |
      .......
      .....@.
      .......

  gardener_portrait:
    of: Gardener
    shapes:
      - path: M62 9C36 0 6 18 6 50S32 96 54 94 96 74 93 44C92 34 88 25 80 19 86 28 89 37 89 46 90 70 72 87 52 87S14 74 15 49 38 12 58 17C64 18 67 12 62 9Z
        fill: sumi
        opacity: 0.85
      - {text: "{name_ja}", rect: 22 38 60 26, fill: vermilion}

  gardener_back:
    of: Gardener
    side: back
    shapes:
      - {path: M50 10V70M22 70H78M26 70v14M38 70v14M50 70v14M62 70v14M74 70v14, stroke: gold 3}

  famous_garden_back:
    of: FamousGarden
    side: back
    shapes:
      - {circle: 50 50 22 30 38 46, stroke: gold 1.4}
      - {path: M39 59L42 44 50 36 58 43 61 59 50 63Z, fill: gold}
