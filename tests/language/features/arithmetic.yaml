players: 1
limits: {decisions: 5}
each_player:
  a: {type: -20..20, start: -7}
  b: {type: -20..20, start: 2}
  big: {type: number, start: 1000000000}
terms:
  twice(n): n + n
  with_lets: |
    let c = a * a
    let d = c - b
    d + c
phases:
  wait: may rest
actions:
  rest:
---
scenarios:
  Numbers:
    expect:
      that:
        - a + b * 3 is -1 and (a + b) * 3 is -15 and a - b - b is -11 and -a is 7
        - a / b is -4 and a mod b is 1 and 7 / -b is -4 and 7 mod -b is -1 and a / -b is 3
        - big / b is 500000000 and big - big is 0 and -big / a is 142857142
        - abs(a) is 7 and abs(b) is 2 and max(a, b, 1) is 2 and min(a, b, 1) is -7
        - twice(a) is -14 and twice(twice(b)) is 8 and with_lets is 96
        - (if a < 0 then 1 else if a is 0 then 2 else 3) is 1
        - (if b is 2 then 0 else 1 / (b - 2)) is 0
  Comparisons:
    expect:
      that:
        - a < b and a <= b and b <= 2 and b > a and b >= 2 and a != b and b == 2 and b = 2
        - not (b < 2 or b > 2 or a >= b or a is b or b is not 2)
        - (yes or no and no) and not (not no and no)
        - b in 1..2 and b not in 3..9 and a in [1, -7] and b not in [1, a] and b not in b..a
  Full-width characters:
    expect:
      that: ｍａｘ（ａ、ｂ）　×　３ is ６
