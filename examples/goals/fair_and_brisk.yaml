# Run it with: karesansui tune examples/goals/fair_and_brisk.yaml
format: 1
rules: karesansui
players: 4

goals:
  - no seat above 27%
  - 15 to 18 rounds
  - no famous garden above 30%

vary:
  starting_virtue: 0..3
  rob_cost: 1..4
  gift_reward: 1..3
  tofuku_ji.points: 8..14
