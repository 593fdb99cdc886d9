"""Games with known cards. Fox has the first seat, then Panda and Frog; the first bot is Owl."""

from zeronine.tables.commands import Command, prompt_of

TWO = ("person", "person")
THREE = ("person",) * 3
EIGHT = ("person",) * 8
WITH_A_BOT = ("person", "greedy")

# The first seat has 8 − 6 − 2, with the −2 from the middle, and the second has 9 − 9.
ZERO_SUM_HANDS = [3, 5, 8, -6, 9, 4, 6, -4]
ZERO_SUM_ROW = [-2, 7, 1, -9]
# Nothing in the first hand makes 0 with this row.
ZERO_SUM_STUCK = [1, 2, 3, 4, -1, -2, -3, -4, 5, 6, 7, 8]

# With + and −, it has 6 + 3, 11 − 2 and 11 − 4 + 2.
GET9_HAND = [1, 2, 3, 4, 6, 11, 11, 12, 12]
GET9_STUCK = [0, 0, 0, 1, 1, 1, 2, 2, 2]


def deal_zero_sum(player, server, seats=WITH_A_BOT, cards=None, **answers):
    server.rng.top_cards = cards or ZERO_SUM_HANDS + ZERO_SUM_ROW
    return player.sit_down("zero-sum", seats, **answers)


def stack_get9(server, hand, dice, players=2):
    """The first seat holds these nine cards once it has drawn, and throws these dice."""
    spare = [card for card in range(13) for _ in range(3 - hand.count(card))]
    spare += list(range(13)) * 3
    server.rng.top_cards = [*hand[:8], *spare[: 8 * (players - 1)], hand[8]]
    server.rng.faces = list(dice)


def deal_get9(player, server, seats=TWO, hand=GET9_HAND, dice="+-", **answers):
    stack_get9(server, hand, dice, len(seats))
    faces = {f"face_{die}_{side}": face for die in range(2) for side, face in enumerate("+-*/?_")}
    published = {"style": "published", "deck": "full", "dice": len(dice), "faces": "own", **faces}
    return player.sit_down("get9", seats, **published | answers)


def throw_get9(player, server, *arguments, **answers):
    deal_get9(player, server, *arguments, **answers)
    player.move("Throw")


def skip_ahead(player, server, action, times):
    """Make a dull move many times, and then load the board afresh."""
    table_id, address = player.table_id, player.page.url
    player.page.goto(f"{player.url}/rules/get9")
    for _ in range(times):
        table = server.table(table_id)
        seat, prompt = table.waiting[0], prompt_of(table)
        command = Command(table.seats[seat].holder, prompt, prompt, action, seat=seat)
        assert server.submit(table_id, command) > table.seq
    player.page.goto(address)
    return player.view()


def stored_plays(player, server):
    return [move.text for move in server.table(player.table_id).moves if move.action == "play"]


def stored_moves(player, server):
    return [(move.seat, move.action) for move in server.table(player.table_id).moves]
