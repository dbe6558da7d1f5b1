# A healthy game as it stands. Each parameter can plant one flaw in it. For two it is solved, and for more learnt.
name: Harvest
text: Each day brings some sun, from 1 to 8. Wheat yields that much, rice 9 less that, and fishing always the same.
players: 2..4
parameters:
  catch: {value: 6, range: 0..9, text: At 9 fishing is dominant and at 0 it is dead.}
  head_start: {value: 0, range: 0..5, text: Points for seat 1.}
  lottery: {value: 0, range: 0..1, text: At 1 every kind of work yields the same.}
  snowball: {value: 0, range: 0..9, text: Points for leading at the end of a day.}
  ox_bonus: {value: 0, range: 0..5}
  goat_fine: {value: 0, range: 0..5}
components:
  Animal:
    items:
      ox: {name: Ox}
      goat: {name: Goat}
      hen: {name: Hen, copies: 4}
      duck: {name: Duck, copies: 4}
shared:
  herd: {type: pile of Animal, start: all}
  sun: 0..8
each_player:
  animal: Animal
  food: 0..99
terms:
  yields(amount): if lottery is 1 then sun else amount
phases:
  work: |
    roll die in 1..8
    set sun to die
    choose wheat, rice, fish
    set sun to 0
  evening:
    every: round
    do: |
      let best = most(player in players, player.food)
      if count(best) is 1 then as best do gain snowball food
      if round is 4 then as players do draw from herd to animal
actions:
  wheat: {name: Wheat, do: gain yields(sun) food}
  rice: {name: Rice, do: gain yields(9 - sun) food}
  fish: {name: Fishing, do: gain yields(catch) food}
endings:
  winter: {name: Winter, when: round >= 4, checked_after: round}
scoring:
  stores: {name: Stores, points: food}
  early: if seat is 1 then head_start else 0
  livestock: if animal is ox then ox_bonus else if animal is goat then 0 - goat_fine else 0
