"""The search bot: a decision goes in, and out comes the option that wins most often in imagined futures.

Each future starts from a fresh resampling, and is played by the learnt value up to the end of the player's next turn.
The options meet the same futures, so luck cancels out, and the worse half is dropped round by round. Where states
recur, as they do in a game with no secrets, their statistics grow into a tree that reaches ever deeper.
"""

from math import sqrt

from ..dsl.model.program import SCORES, TIE_BREAKS
from ..dsl.model.state import CHANCE, DECIDER, FAULT, MOVES, OVER, ROUND, TURN_PLAYER
from ..engine.knowledge import resample
from ..engine.luck import below, draw, joined, weighted
from ..engine.portable import Engine, Ints, apply, inlined, options, part, portable, read
from .lookahead import UNSEEN, assume, best_line_of, is_offered, look_ahead, predict
from .minds import Minds, Workspace
from .valuing import bonus, in_style, prospect
from .wits import Tree, Wits

_MASK = (1 << 62) - 1
_QUICK_STEPS = 300  # for a move in a future
_MOST_MOVES = 100  # of a future, beyond the tree
_TRUST = 4  # futures that the first look at an option counts for
_CURIOSITY = 0.15
_SURE = 0.8  # of a finished game's value is the win itself. The rest keeps a lost player trying.


@portable
def search(minds: Minds, wits: Wits, state: Ints, offered: Ints, count: int) -> int:
    engine, space, tree, seat = minds.engine, minds.workspace, wits.tree, state[DECIDER]
    luck, budget = part(minds.luck, seat, 1), minds.budgets[minds.seated[seat]]
    for node in range(tree.capacity):
        tree.keys[node] = 0
    tree.used[0] = tree.used[1] = 0
    resample(minds.knowledge, state, seat, luck, tree.state)
    left = in_style(wits, space, tree.state, tree.offered, options(engine.machine, tree.state, tree.offered))
    if left < 2 or tree.state[FAULT] or not look_ahead(engine, space, 0, tree.state, luck, tree.move_steps, predict):
        return offered[below(luck, count)]
    _add_edges(engine, wits, space, left, 0)

    _sort(tree, left)
    left = min(left, 2 + int(sqrt(budget) / 3))
    key, sample = draw(luck), 0
    while left > 1 and budget >= left:
        rounds = 1
        while 1 << rounds < left:
            rounds += 1
        for _ in range(max(1, budget // (rounds * left))):
            sample += 1
            budget -= left
            for edge in range(left):
                tree.luck[0], tree.luck[1] = joined(key, 2 * sample), joined(key, 2 * sample + 1)
                resample(minds.knowledge, state, seat, tree.luck, tree.state)
                _imagine(engine, wits, space, edge)
            if space.stop[0]:
                return offered[0]
        _sort(tree, left)
        left = (left + 1) // 2
    # The imagined options are the real ones, unless the rules let them depend on a secret.
    return tree.options[0] if is_offered(tree.options[0], offered, count) else offered[below(luck, count)]


@portable
def _sort(tree: Tree, count: int) -> None:
    """The root's first edges, best first. They have all been tried equally often."""
    for end in range(1, count):
        for at in range(end, 0, -1):
            if tree.totals[at] - _TRUST * tree.doubts[at] <= tree.totals[at - 1] - _TRUST * tree.doubts[at - 1]:
                break
            tree.options[at], tree.options[at - 1] = tree.options[at - 1], tree.options[at]
            tree.totals[at], tree.totals[at - 1] = tree.totals[at - 1], tree.totals[at]
            tree.doubts[at], tree.doubts[at - 1] = tree.doubts[at - 1], tree.doubts[at]


@inlined
def _add_edges(engine: Engine, wits: Wits, space: Workspace, count: int, level: int) -> int:
    """For the options in `tree.offered`, which were just looked ahead at. Returns the edge of the best."""
    tree, outlooks = wits.tree, part(space.outlooks, level * engine.most_options, count)
    first, best, spread = tree.used[1], 0, wits.spreads[wits.thinker[0]]
    for index in range(count):
        if outlooks[index] > outlooks[best]:
            best = index
    for index in range(count):
        edge = first + index
        tree.options[edge], tree.visits[edge], tree.totals[edge] = tree.offered[index], 0, 0.0
        tree.doubts[edge] = (
            1.0 if outlooks[index] == UNSEEN else min(1.0, (outlooks[best] - outlooks[index]) / (2 * spread))
        )
    tree.used[1] += count
    return first + best


@inlined
def _imagine(engine: Engine, wits: Wits, space: Workspace, root_edge: int) -> None:
    """Plays one future from `tree.state`, and credits each edge that it took."""
    tree = wits.tree
    state, offered, luck = tree.state, tree.offered, part(tree.luck, 1, 1)
    me, first_move, turn = state[DECIDER], state[MOVES], _turn(engine, state)
    if not is_offered(tree.options[root_edge], offered, options(engine.machine, state, offered)):
        return
    tree.path[0], tree.path[1] = root_edge, me
    gained = bonus(wits, space, state, tree.options[root_edge])
    apply(engine.machine, state, tree.options[root_edge])
    depth, turns, moves, in_tree = 1, 0, 0, True
    while state[DECIDER] != OVER and not state[FAULT] and not space.stop[0]:
        if turn != _turn(engine, state):
            turn, turns = _turn(engine, state), turns + 1
        if not in_tree and (turns > engine.players or moves >= _MOST_MOVES):
            break
        count = in_style(wits, space, state, offered, options(engine.machine, state, offered))
        if count == 0 or state[FAULT]:
            break
        line, length, edge = offered, 1, -1
        if state[DECIDER] == CHANCE:
            offered[0] = offered[weighted(tree.luck, part(offered, engine.most_options, count), count)]
        elif count > 1:
            node = _node_of(tree, state, engine.core) if in_tree else 0
            if in_tree and tree.counts[node]:
                edge = _most_promising(tree, node)
                offered[0] = tree.options[edge]
            else:
                level = 0 if state[MOVES] == first_move else 1
                if level == 0:
                    length = look_ahead(engine, space, 0, state, luck, tree.move_steps, predict)
                else:
                    length = look_ahead(engine, space, 1, state, luck, _QUICK_STEPS, assume)
                line = best_line_of(space, level)
                if in_tree and 4 * tree.used[0] < tree.capacity and tree.used[1] + count <= tree.most_edges:
                    tree.firsts[node], tree.counts[node] = tree.used[1], count
                    tree.used[0] += 1
                    edge = _add_edges(engine, wits, space, count, level)
                in_tree = False
        if edge >= 0:
            tree.path[2 * depth], tree.path[2 * depth + 1] = edge, state[DECIDER]
            depth += 1
        for step in range(length):
            gained += bonus(wits, space, state, line[step])
            apply(engine.machine, state, line[step])
        moves += 0 if in_tree else 1

    _judge(engine, wits, space.items, state, gained)
    for step in range(depth):
        tree.visits[tree.path[2 * step]] += 1
        tree.totals[tree.path[2 * step]] += tree.shares[tree.path[2 * step + 1]]


@inlined
def _turn(engine: Engine, state: Ints) -> int:
    return state[ROUND] * (engine.players + 1) + state[TURN_PLAYER]


@portable
def _node_of(tree: Tree, state: Ints, core: int) -> int:
    """Where the state is in the hash table. A new one has no edges, and takes up room only while there is plenty."""
    key = 0
    for slot in range(core):
        key = ((key ^ (key >> 31)) * 0x2545F4914F6CDD1D + state[slot]) & _MASK
    key = joined(key, 0) | 1
    node = (key >> 1) & (tree.capacity - 1)
    while tree.keys[node] and tree.keys[node] != key and tree.counts[node]:
        node = (node + 1) & (tree.capacity - 1)
    if tree.keys[node] != key:
        tree.keys[node], tree.counts[node] = key, 0
    return node


@portable
def _most_promising(tree: Tree, node: int) -> int:
    """An option starts as the node's average less its doubt, and gains by being neglected."""
    first, visits, total = tree.firsts[node], 0, 0.0
    for edge in range(first, first + tree.counts[node]):
        visits += tree.visits[edge]
        total += tree.totals[edge]
    start, best, most = total / max(1, visits) + _CURIOSITY * sqrt(visits), first, UNSEEN
    for edge in range(first, first + tree.counts[node]):
        promise = (tree.totals[edge] + start - tree.doubts[edge]) / (tree.visits[edge] + 1)
        if promise > most:
            best, most = edge, promise
    return best


@portable
def _judge(engine: Engine, wits: Wits, items: Ints, state: Ints, gained: int) -> None:
    """Leaves each player's chance to win in `tree.shares`. A broken rule wins for all, so that it comes to light."""
    shares, players = wits.tree.shares, engine.players
    points, spread = part(shares, players + 1, players + 1), wits.spreads[wits.thinker[0]]
    if state[FAULT]:
        for player in range(1, players + 1):
            shares[player] = 1.0
        return
    for player in range(1, players + 1):
        points[player] = prospect(engine, wits, items, state, player) + (gained if player == wits.thinker[1] else 0)
    if players == 1:
        shares[1] = points[1] / (2 * spread)
        return
    total = 0.0
    for player in range(1, players + 1):
        shares[player] = 1.0
        for other in range(1, players + 1):
            lead = points[player] - points[other]
            shares[player] *= 1.0 + lead / (abs(lead) + spread)
        total += shares[player]
    winners = _winners(engine, state, items, wits.tree.tie_breaks) if state[DECIDER] == OVER else 0
    sharing = 0
    for player in range(1, players + 1):
        sharing += winners >> player & 1
    for player in range(1, players + 1):
        shares[player] /= total
        if winners:
            shares[player] += _SURE * ((winners >> player & 1) / sharing - shares[player])


@inlined
def _winners(engine: Engine, state: Ints, items: Ints, ties: int) -> int:
    """The set of those with the highest score, and then the highest of each tie-break in turn."""
    winners = (2 << engine.players) - 2
    for tie in range(-1, ties):
        level, best = 0, 0
        for player in range(1, engine.players + 1):
            if winners >> player & 1:
                value = read(engine.machine, state, SCORES if tie < 0 else TIE_BREAKS, player, items)
                value = value if tie < 0 else items[tie]
                if state[FAULT]:
                    return 0
                if level == 0 or value > best:
                    level, best = 0, value
                if value == best:
                    level |= 1 << player
        winners = level
    return winners
