players: 2
limits: {decisions: 30, reaction_depth: 3}
components:
  Card:
    played_with: use
    items:
      raid: {cost: 1 coins, pick: {loot: 1..2}, do: gain loot points}
      recycle: {pick: {other: hand}, do: move other to spent}
      veto: {copies: 4, reacts_to: [raid, veto], do: cancel}
      share: {reacts_to: raid, when: loot > 1, do: gain loot + actor.seat points}
      boost: {reacts_to: raid, by: holder, do: gain 5 points}
      blank:
shared:
  spent: bag of Card
each_player:
  hand: {type: Card, size: 9, seen_by: owner, start: all}
  coins: {type: 0..9, start: 1}
  points: 0..99
phases:
  day: may use
actions:
  use: {pick: {card: hand}, do: play card to spent}
---
scenarios:
  A card has picks and a cost:
    position: {players: [{hand: raid}, {hand: []}]}
    moves: "1: use raid 2"
    expect: {points: 2, coins: 0, spent: {raid: 1}}
  Reactions and cards with no text cannot be played in turn:
    position: {players: [{hand: [veto, blank, raid]}, {hand: []}]}
    expect: {allowed: ["1: use raid"], refused: ["1: use veto", "1: use blank"]}
  A card cannot pick itself:
    position: {players: [{hand: recycle}, {hand: []}]}
    expect: {refused: ["1: use recycle"], that: not can(play(first(hand)))}
  It can pick another:
    position: {players: [{hand: [recycle, blank]}, {hand: []}]}
    moves: "1: use recycle blank"
    expect: {hand: []}
  A reaction sees what it answers:
    position: {players: [{hand: raid}, {hand: share}]}
    moves: ["1: use raid 2", "2: use share"]
    expect: {players: [{points: 2}, {points: 3}]}
  A holder answers their own action:
    position: {players: [{hand: [raid, boost]}, {hand: []}]}
    moves: ["1: use raid 1", "1: use boost"]
    expect: {points: 6}
  One who holds nothing of use is asked too:
    position: {players: [{hand: raid}, {hand: blank}]}
    moves: "1: use raid 1"
    expect: {allowed: ["2: pass"], refused: ["2: use blank"]}
  Two vetoes undo each other:
    position: {players: [{hand: [raid, veto]}, {hand: veto}]}
    moves: ["1: use raid 1", "1: pass", "2: use veto", "1: use veto"]
    expect: {points: 1}
  The third is the deepest, and cannot be answered:
    position: {players: [{hand: [raid, veto, veto]}, {hand: [veto, veto]}]}
    moves: ["1: use raid 1", "1: pass", "2: use veto", "1: use veto", "2: use veto"]
    expect: {points: 0, hand: veto, spent: {raid: 1, veto: 3}}
