players: 2
limits: {decisions: 25}
components:
  Gem:
    counters: {dust: 0..3}
    items: {ruby: {copies: 3}, jade: {copies: 2}, opal: }
shared:
  bank: {type: bag of Gem, start: all}
  line: {type: Gem, size: 6}
  log: {type: 0..99, capped: yes}
each_player:
  hand: {type: Gem, size: 6}
terms:
  poorest: first(fewest(p in players, count(p.hand)))
phases:
  day: choose an action
actions:
  take: {phase: day, pick: {gem: bank}, do: move gem to line}
  jump: {phase: day, pick: {gem: line}, do: move gem to top of line}
  polish:
    phase: day
    pick: {gem: line}
    do: |
      move gem to hand
      gain 9 gem.dust
      set log to position(gem)
  refund: {phase: day, do: move all hand to bank}
  rubies: {phase: day, do: move all gem in bank where gem is ruby to hand}
  singly: {phase: day, do: for each gem in bank do if gem is not opal then move gem to line}
  reverse: {phase: day, do: for each gem in line do move gem to top of line}
  alms: {phase: day, do: draw 2 from line to poorest.hand}
  gift: {phase: day, do: move all line to poorest.hand}
  grab: {phase: day, do: draw from bank to hand}
  trade: {phase: day, pick: {mine: hand, other: line}, do: swap mine with other}
---
position: {line: [ruby, jade, opal]}
scenarios:
  A piece leaves a bag for the end of a row:
    moves: "1: take jade"
    expect: {line: [ruby, jade, opal, jade], bank: {ruby: 2}}
  A piece goes to the front: {moves: ["1: jump opal"], expect: {line: [opal, ruby, jade]}}
  A name follows its piece, and the gap closes:
    position: {hand: ruby}
    moves: "1: polish jade"
    expect: {line: [ruby, opal], hand: [ruby, jade(dust=3)], log: 2}
  A bag clears counters:
    position: {hand: [jade(dust=2)]}
    moves: ["1: refund", "2: take jade"]
    expect: {line: [ruby, jade, opal, jade]}
  Every copy in a bag is moved: {moves: ["1: rubies"], expect: {hand: [ruby, ruby], bank: {jade: 1}}}
  A loop meets every copy in a bag:
    moves: "1: singly"
    expect: {line: [ruby, jade, opal, ruby, ruby, jade], bank: {}}
  A loop meets each piece once, wherever it has gone: {moves: ["1: reverse"], expect: {line: [opal, jade, ruby]}}
  Whose zone is drawn into is settled first: {moves: ["1: alms"], expect: {hand: [ruby, jade], line: opal}}
  Whose zone is moved into is settled first: {moves: ["1: gift"], expect: {hand: [ruby, jade, opal]}}
  A draw from a bag is by chance: {moves: ["1: grab"], expect: {next: chance, options: ruby jade}}
  Counters go with a swap:
    position: {hand: [ruby(dust=1)]}
    moves: "1: trade ruby jade"
    expect: {hand: jade, line: [ruby, ruby(dust=1), opal]}
