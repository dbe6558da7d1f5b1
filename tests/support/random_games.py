"""A seed goes in, and the text of a well-typed game comes out: random pieces and boards, and random rules about them.

In a form, `<type>` stands for anything of that type. `@type` is `NAME in COLLECTION`, `@?` is that for any type, and
`$` is the latest such name. `|` ends a line, and braces indent.
"""

import random
import re

import yaml

# For each type, its plainest forms and then those that have parts.
_FORMS = {
    "number": (
        "0; 1; 2; 3; 7; coins; debt; pot; bid; seat; round; bonus; count(deck); count(sack); count(hand); player_count",
        "(<number> + <number>); (<number> - <number>); (<number> * <number>); (<number> / 2); (<number> mod 3);"
        "(<number> / <number>); (<number> mod <number>); (-<number>); abs(<number>); max(<number>, <number>);"
        "min(<number>, <number>, 4); (if <truth> then <number> else <number>); count(@?); count(@?, <truth>);"
        "sum(@?, <number>); max(@?, <number>); min(@?, <number>); <player>.coins; <player>.bid; <card>.rank;"
        "<card>.wear; <kind>.rank; <cell>.row; height[<cell>]; distance(<cell>, <cell>); largest_region(<cells>);"
        "position(<card>); largest_rectangle(<cells>); most_disjoint(<groups>); count(<groups>); missing(shape);"
        "orientation(<tile>); [<number>, 5, <number>][1 + <number> mod 3]; count(distinct(@?, <suit>));"
        "count(kinds(<cards>)); worth(<number>); <player>.worth(<number>); missing(<card>.goal);"
        "count(j in junctions(land), j.up_left in <cells>)",
    ),
    "truth": (
        "yes; flag; (not flag); (coins > 1); (hand is not empty)",
        "(<number> < <number>); (<number> is <number>); (<number> >= <number>); (<truth> and <truth>); (not <truth>);"
        "(<truth> or <truth>); any(@?, <truth>); all(@?, <truth>); (<cell> in <cells>); (<player> is <player>);"
        "(<card> is <card>); (<card> is empty); (<tile> is empty); (<kind> in <cards>); (<suit> is <suit>);"
        "<tile>.north; has_line(<cells>, 2); (<cells> in <cells>); (<player> in <players>); (<number> in <numbers>);"
        "any(matches(shape))",
    ),
    "numbers": ("1..3; (-2)..1; [4, 1, 9]", "0..min(<number>, 3); [<number>, 2]; distinct(@?, <number> mod 5)"),
    "player": (
        "me; me; next_player; previous_player; turn_player; first_player",
        "boss; marks[<cell>]; first(<players>); last(<players>); owner(<card>); (if <truth> then <player> else me)",
    ),
    "players": (
        "players; rivals",
        "(@player where <truth>); most(@player, <number>); (<players> - <player>); [me, <player>]",
    ),
    "cell": (
        "pawn; first(land); last(land)",
        "<cell>.left; <cell>.down_right; <cell>.mirror; first(<cells>); last(<cells>); step(<cell>, <direction>);"
        "cell_of(field[<cell>]); <player>.pawn",
    ),
    "cells": (
        "land; neighbours(pawn)",
        "(@cell where <truth>); neighbours(<cells>); (<cells> + <cells>); (<cells> - <cell>); region(<cells>, <cell>);"
        "ray(<cell>, <direction>); ray(<cell>, <direction>, <cells>); fewest(@cell, <number>); first(<groups>)",
    ),
    "groups": (
        "rows(land); matches(shape)",
        "regions(<cells>); lines(<cells>, 2); columns(<cells>); rectangles(<cells>, 1, 2)",
    ),
    "direction": ("first(directions(land)); last(directions(land))", ""),
    "card": (
        "first(hand); last(hand); kept; first(market); market[2]; spent[ace]",
        "first(<cards>); last(<cards>); <player>.kept; hand[<number>]; spent[<kind>];"
        "(if <truth> then <card> else <card>)",
    ),
    "cards": ("hand; hand; market; spent", "(@card where <truth>); <player>.hand; most(@card, <number>)"),
    "kind": ("Card.ace; Card.trick; wish", "first(kinds(<cards>))"),
    "kinds": ("Card; [ace, trick]", "kinds(<cards>)"),
    "suit": ("red; blue; trump", "<card>.suit; <kind>.suit"),
    "suits": ("Suit", "distinct(@?, <suit>)"),
    "tile": ("field[pawn]; first(sack); first(field)", "field[<cell>]; last(<tiles>)"),
    "tiles": ("field; sack", "(@tile where <truth>)"),
    "zone": ("deck; top of deck; bottom of deck; spent; hand; hand; market; top of market; stash", "<player>.hand"),
    "source": ("deck; deck; deck; spent; market; hand; stash", "<player>.hand"),
    "statement": (
        "gain 1 coins; draw from deck to spent; set flag to not flag; shuffle deck; reveal hand; reveal bid; hide bid;"
        "start boon; end boon",
        "gain <number> coins; lose <number> coins; let = |gain <number> boss.debt; set pot to <number>;"
        "set bid to <number>; set flag to <truth>; set boss to <player>; set pawn to <cell>; set trump to <suit>;"
        "set wish to <kind>; set marks[<cell>] to <player>; gain <number> height[<cell>]; gain 1 kept.wear;"
        "for each @card do gain 1 $.wear; set first_player to <player>; draw from <source> to <zone>;"
        "draw <number> from <source> to <zone>; move <card> to <zone>; draw 2 from deck to hand;"
        "for each @card do move $ to <zone>; move all <cards> to <zone>; move all stash to deck;"
        "if kept is empty then draw from <source> to kept; swap <card> with <card>; swap <tile> with <tile>;"
        "if field[pawn] is empty then draw from sack to field[pawn]; move <tile> to field[<cell>];"
        "move all field to sack; if field[pawn] is not empty then turn field[pawn] to last(turns(field[pawn]));"
        "reveal <card> to <players>; hide <cards>; reveal <tiles>; pick @?|<statement>; roll @?|<statement>;"
        "pick @card|move $ to <zone>|<statement>; let = |<statement>|<statement>; if <truth>{<block>};"
        "if <truth>{<block>}|otherwise{<block>}; for each @?{<block>}; for each @? ordered by <number>{<block>};"
        "for each player{<block>}; as <player>{<block>}; as <players>{<block>};"
        "repeat min(<number>, 3) times{<block>|if <truth> then stop repeating};"
        "repeat up to 2 times while <truth>{<block>}; if <truth> and <truth> then stop; if <truth> then another turn;"
        "if round > 2 and <truth> then end game with sudden; <action>; may <action>|otherwise{<block>};"
        "choose <action>, idle; ask <players> to <action>; together choose <action>, idle; if can(<action>){<block>};"
        "if <truth>{let asked = ask <players> to <action>|gain count(asked) pot}",
    ),
    "block": ("<statement>", "<statement>; <statement>|<statement>"),
}
_MEMBERS = ("number", "player", "cell", "card", "kind", "suit", "tile")
_VALUES = [type for type in _FORMS if type not in ("statement", "block")]
_ONLY_ON_GRIDS = ("rectangle", "junctions")
_EVENTS = ["turn", "round", "day", "gain coins", "lose coins", "draw from deck", "move to hand", "move to spent"]


class _Writer:
    def __init__(self, seed, mistyped):
        self.mistyped = mistyped
        self.rng = random.Random(seed)
        self.count = 0
        self.actions = []  # those written so far, so that none leads back to itself
        self.barred = ["worth("]

    def any(self, type, names=(), depth=2):
        if self.mistyped and type in _VALUES and self.rng.random() < self.mistyped:
            type = self.rng.choice(_VALUES)
        own = [name for name, its in names if its == type]
        if own and self.rng.random() < 0.6:
            return self.rng.choice(own)
        if type == "action":
            return self.fill(self.rng.choice(self.actions or ["rest"]), names, 1)
        plain, compound = _FORMS[type]
        forms = compound if compound and depth > 0 and self.rng.random() < 0.85 else plain
        allowed = [form.strip() for form in forms.split(";") if not any(word in form for word in self.barred)]
        return self.fill(self.rng.choice(allowed), names, depth - (type != "block"))

    def fill(self, form, names=(), depth=2):
        names = list(names)

        def part(match):
            if match[0] == "$":
                return names[-1][0]
            if match[1]:
                return self.any(match[1], names, max(depth, 1) if "statement" in form else depth)
            type = match[2] if match[2] in _MEMBERS else self.rng.choice(_MEMBERS)
            self.count += 1
            name = f"x{self.count}"
            text = (
                f"{name} in {self.any(f'{type}s', names, depth)}"
                if match[2]
                else f"let {name} = {self.any(type, names)}"
            )
            names.append((name, type))
            return text

        return re.sub(r"<(\w+)>|@(\w+|\?)|let = |\$", part, form)

    def script(self, names=(), most=3):
        flat = "|".join(self.any("statement", names) for _ in range(self.rng.randint(1, most)))
        lines, depth = [], 0
        for text, mark in re.findall(r"([^|{}]*)([|{}]|$)", flat):
            lines += ["  " * depth + text] if text else []
            depth += (mark == "{") - (mark == "}")
        return "\n".join(lines) + "\n"

    def action(self, names=(), cards=False):
        names, action = list(names), {"pick": {}}
        for type in self.rng.sample(_MEMBERS, self.rng.randrange(3)):
            action["pick"][f"my_{type}"] = self.any(f"{type}s", names, 1)
            names.append((f"my_{type}", type))
        action |= self.maybe(require={"allowed": self.any("truth", names, 1)})
        action |= self.maybe(cost=self.fill(self.rng.choice(["<number> coins", "all coins, at least 1"]), names, 1))
        return action | ({} if cards else self.maybe(secret="yes")) | {"do": self.script(names)}

    def effect(self, **more):
        effect = more | self.maybe(by=self.rng.choice(["rival", "anyone"])) | self.maybe(when=self.any("truth", (), 1))
        if self.rng.random() < 0.25:
            target = self.rng.choice(["bonus", "worth", "gain coins", "scoring.main", "use.cost"])
            return effect | {"modify": target, "to": self.fill("value + <number>", (), 1)}
        moment = self.rng.choice(["before", "after", "after", "instead"])
        event = self.rng.choice([*_EVENTS[2 * (moment == "instead") :], "first_act", "use"])
        names = [("actor", "player"), *[("piece", "card")] * event.startswith("move")]
        ending = self.fill("if <truth> then cancel\n", (), 1) if moment == "before" and event in _EVENTS[3:] else ""
        return effect | {moment: event, "do": self.script(names, 1) + ending}

    def maybe(self, **keys):
        return keys if self.rng.random() < 0.4 else {}

    def board(self):
        rows, columns = self.rng.choice([(2, 2), (2, 3), (3, 3), (3, 4), (3, 4), (2, 17), (6, 11)])
        shape = self.rng.choice(["grid", "grid", "hex"])
        self.barred += _ONLY_ON_GRIDS if shape == "hex" else ()
        mask = "".join(" ".join(self.rng.choices("x-", [6, row > 0], k=columns)) + "\n" for row in range(rows))
        return {"shape": shape, "mask": mask}

    def state(self):
        choose, capped = self.rng.choice, {"capped": "yes"}

        def seen(*more):
            return {"seen_by": choose(["everyone", "nobody", *more])}

        shared = {
            "deck": {"type": "pile of Card", "start": "all"},
            "spent": "bag of Card",
            "market": {"type": "Card", "size": choose([3, 12])} | seen(),
            "sack": {"type": "bag of Tile", "start": "all"},
            "pot": {"type": choose(["0..9", "number", "2..5"])} | capped | self.maybe(resets="round"),
            "boss": {"type": "player", "start": "first(players)"} | seen(),
            "marks": {"type": "player on land"} | seen(),
            "height": {"type": choose(["0..3 on land", "1..4 on land"])} | capped | seen(),
            "trump": "Suit",
        }
        each = {
            "hand": {"type": "Card", "size": choose([3, 12])} | seen("owner", "owner"),
            "kept": {"type": "Card"} | seen("owner"),
            "stash": choose(["pile of Card", "bag of Card"]),
            "coins": {"type": "0..9", "start": "seat"} | capped,
            "debt": {"type": "-5..5"} | capped | self.maybe(resets="turn"),
            "bid": {"type": choose(["0..4", "1..3"]), "seen_by": choose(["owner", "nobody"])} | capped,
            "flag": "yes or no",
            "pawn": {"type": "cell of land", "start": "first(land)"} | seen("owner"),
            "wish": {"type": "kind of Card"} | seen("owner"),
        }
        choose([shared, each])["field"] = {"type": "Tile on land"} | seen()
        return {"shared": shared, "each_player": each}

    def game(self):
        rng, game = self.rng, {"boards": {"land": self.board()}} | self.state()
        self.barred.append("bonus")
        game["terms"] = {"worth(n)": self.any("number", [("n", "number")])}
        effects = {"boon": self.effect(lasts=rng.choice(["turn", "2 rounds", "game"]))}
        effects |= {f"rule{n}": self.effect() for n in range(rng.randrange(3))}
        held = {"charm": self.effect()}
        self.barred = self.barred[1:-1]
        plain = {"rank": 2, "suit": "blue", "copies": 3, "goal": "any -"}
        answer = {"reacts_to": "first_act", "copies": 2, "do": self.script([("actor", "player")], 1) + "cancel\n"}
        items = {"ace": plain, "trick": {"copies": 3, "rank": -1} | self.action([("this_card", "card")], cards=True)}
        items |= {"answer": answer} | {f"filler{n}": {"rank": n} for n in range(rng.choice([0, 0, 2, 35]))}
        items |= self.maybe(amulet={"effects": held, "copies": 2})
        use = {"phase": "day", "pick": {"card": "hand"}, "cost": "0 coins", "do": "play card to spent"}
        actions = {"rest": {"phase": "day"}, "idle": {}, "use": use, "first_act": {"phase": "day"} | self.action()}
        self.actions.append("first_act")
        type = rng.choice(_MEMBERS)
        actions["given(it)"] = self.action([("it", type)])
        self.actions += f"given(<{type}>)", "use"
        actions["last_act"] = {"phase": "day"} | self.action()
        attributes = {"rank": "number", "suit": "Suit", "goal": "picture of field"}
        turns = {"half": {"suffix": "^", "degrees": 180, "cycles": [["north", "south"]]}}
        return game | {
            "players": rng.choice([1, 2, 2, 3, 3, 5]),
            "limits": {"decisions": 120, "reaction_depth": 2},
            "words": {"Suit": ["red", "blue"]},
            "parameters": {"bonus": rng.randrange(4)},
            "components": {
                "Card": {"attributes": attributes, "counters": {"wear": "0..2"}, "played_with": "use", "items": items},
                "Tile": {
                    "attributes": {"north": "yes or no", "south": "yes or no"},
                    "turns": turns,
                    "items": {"road": {"north": "yes", "copies": 4}, "wood": {"copies": 3}},
                },
            },
            "patterns": {"shape": {"of": "field", "picture": rng.choice(["any", "road/wood -"]), "may": ["slide"]}},
            "setup": {"deal": "for each player do draw 2 from deck to hand\ndraw from deck to market\n"},
            "phases": {"day": "choose an action", "night": self.maybe(every="round") | {"do": self.script()}},
            "actions": actions,
            "effects": effects,
            "endings": {"late": "round > 6", "sudden": {}},
            "scoring": {"main": self.any("number", (), 3), "coins": "coins"},
            "tie_breaks": {"close": {"fewest": self.any("number")}},
            "metrics": {"noted": self.any("truth")},
            **self.maybe(turn_order=self.any("number", (), 1)),
        }


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag, value, style=None):
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def random_game(seed, mistyped=0):
    """`mistyped` is the share of values that are of any type at all."""
    return yaml.dump(_Writer(seed, mistyped).game(), Dumper=_Dumper, sort_keys=False, width=1000)
