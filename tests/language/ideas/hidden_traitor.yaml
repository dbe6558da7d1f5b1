# Secret roles, a secret vote, and a player who is out.
players: 4
components:
  Role:
    items: {loyal: {copies: 3}, traitor: }
shared:
  roles: {type: pile of Role, start: all}
each_player:
  role: {type: Role, seen_by: owner}
  out: yes or no
  votes: {type: 0..4, resets: round}
terms:
  caught: any(p in players, p.out and p.role is traitor)
setup:
  deal: for each player do draw from roles to role
phases:
  council:
    every: round
    do: |
      together choose accuse
      let accused = most(p in players, p.votes)
      if count(accused) is 1
        as accused
          set out to yes
          reveal role
actions:
  accuse:
    pick: {suspect: p in rivals where not p.out}
    require: {present: not out}
    do: gain 1 suspect.votes
endings:
  verdict: caught or round is 2
scoring:
  side: if caught is (role is loyal) then 1 else 0
---
position: {players: [{role: loyal}, {role: loyal}, {role: traitor}, {role: loyal}]}
scenarios:
  A player who is out has no vote, and the loyal win together:
    moves: ["1: accuse 2", "2: accuse 3", "3: accuse 2", "4: accuse 2", "1: accuse 3", "3: accuse 1", "4: accuse 3"]
    expect: {ending: verdict, winners: 1 2 4}
