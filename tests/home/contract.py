"""What every adapter of `TableLog` and `Learners` must do. It needs only the standard library."""

import asyncio
import json
from collections import Counter

from zeronine.home.errors import ConflictError
from zeronine.home.ports import MOST_MISSED, Append, Learner, Merge, Period, PuzzleStep, RunChange
from zeronine.tutor.awards import Award
from zeronine.tutor.comebacks import MOST_KEPT, Revisit, comebacks_of
from zeronine.tutor.tallies import Counts
from zeronine.tutor.turns import digest_of

FOX, BEAR = Learner("fox-id", "fox"), Learner("bear-id", "bear")
CLAUSES = []


def clause(check):
    CLAUSES.append(check)
    return check


def append(table="one", start=0, entries=1, **changes):
    written = [{"number": number} for number in range(start, start + entries)]
    usual = Append(
        table, start, written, None, 100.0, False, None, (), None if start else ["tablet"]
    )
    return usual._replace(comebacks=comebacks_of(changes.get("turns", ())), **changes)


def turn(at=100.0, learner=FOX, hand=1, rules=None, **changes):
    details = {"rules": rules or {}, "position": {"hand": [hand]}, "plays": [], "wrong": []}
    details["facts"] = [["+", 1, 2]] if changes.get("found") else []
    usual = {"game": "zero-sum", "kind": "turn", "found": 0, "best": 2, "hints": 0}
    return usual | {"learner": learner.id, "lesson": None, "at": at, "details": details} | changes


def step(before, after, **more):
    return PuzzleStep(FOX.id, "get9", 100.0, before, after, **more)


def merge(turns_before, *turns, learner=FOX, **more):
    texts = [json.dumps(as_saved(each)) for each in turns]
    return Merge(learner, "tablet", 100.0, turns_before, texts, **more)


def as_saved(turn):
    return {name: value for name, value in turn.items() if name not in ("learner", "lesson")}


async def conflicts(change):
    try:
        await change
    except ConflictError:
        return True
    return False


async def saved(learners, learner=FOX):
    chunks = [chunk async for chunk in learners.saved_file(learner.id, {"format": 1})]
    return json.loads(b"".join(chunks))


async def with_turns(log, learners, *turns):
    for learner in (FOX, BEAR):
        await learners.add(learner, "tablet", 100.0)
    await log.append(append(turns=turns))


@clause
async def entries_come_back_in_order_and_from_any_number(log, learners):
    await log.append(append(entries=11))
    await log.append(append(start=11))
    await log.append(append("one-more"))
    assert await log.entries("one") == [{"number": number} for number in range(12)]
    assert await log.entries("one", 10) == [{"number": 10}, {"number": 11}]
    assert await log.entries("none") == []
    assert await log.lengths(["one", "one-more", "none"]) == {"one": 12, "one-more": 1}


@clause
async def of_two_writers_at_one_number_just_one_is_stored_with_its_turn(log, learners):
    await with_turns(log, learners)
    rivals = [append(start=1, turns=[turn(hand=hand)]) for hand in (1, 2)]
    lost = await asyncio.gather(*(conflicts(log.append(each)) for each in rivals))
    assert sorted(lost) == [False, True]
    [kept] = (await saved(learners))["turns"]
    assert kept["details"] == rivals[lost.index(False)].turns[0]["details"]
    assert len(await learners.comebacks(FOX.id)) == 1


@clause
async def a_found_play_comes_once_in_the_order_stored_unless_a_hint_gave_it(log, learners):
    def played(*texts, **changes):
        made = turn(found=2, **changes)
        return made | {"details": made["details"] | {"plays": texts}}

    turns = [played("a", "b\x00", at=300.0), played("a", hand=2), played("a", kind="steal")]
    turns += [played("given", hints=5), played("helped", hints=4), played("his", learner=BEAR)]
    await with_turns(log, learners, turn(), *turns)
    found = await learners.found_plays(FOX.id)
    assert [each.text for each in found] == ["a", "b\x00", "a", "helped"]
    assert [each.kind for each in found] == ["turn", "turn", "steal", "turn"]
    assert json.loads(found[0].position) == {"hand": [1]}
    assert await learners.found_plays("nobody") == []


@clause
async def a_table_is_made_once_and_never_from_its_middle(log, learners):
    await log.append(append())
    assert await conflicts(log.append(append()))
    assert await conflicts(log.append(append("gone", start=3)))
    assert await log.lengths(["one", "gone"]) == {"one": 1}


@clause
async def only_a_tables_latest_due_time_counts(log, learners):
    assert await log.due(50, []) == ([], None)
    for table, due_at in {"late": 30.0, "early": 10.0, "future": 90.0, "moved": 5.0}.items():
        await log.append(append(table, due_at=due_at))
    await log.append(append("moved", start=1))
    assert await log.due(30, []) == (["early", "late"], 10)
    assert await log.due(30, ["early"]) == (["late"], 10)


@clause
async def a_touch_never_goes_back_in_time(log, learners):
    await log.append(append(due_at=1.0, touched_at=500.0))
    await log.append(append(start=1, due_at=1.0, touched_at=100.0))
    await log.append(append("untimed", touched_at=500.0))
    assert await log.timed_since(400) == ["one"]
    assert await log.timed_since(500) == []


@clause
async def a_holder_finds_their_unfinished_games_latest_first(log, learners):
    for at, table in enumerate(["old", "new", "over", "left"]):
        await log.append(append(table, touched_at=float(at)))
    await log.append(append("over", start=1, finished=True))
    await log.append(append("left", start=1, holders=["phone"]))
    assert await log.unfinished("tablet", 5) == ["new", "old"]
    await log.append(append("old", start=1))
    assert await log.unfinished("tablet", 1) == ["old"]
    assert await log.unfinished("phone", 5) == ["left"]


@clause
async def a_holder_finds_how_their_finished_games_began_latest_first(log, learners):
    for at, table in enumerate(["old", "new", "going", "left"]):
        await log.append(append(table, touched_at=float(at))._replace(entries=[{"of": table}]))
    await log.append(append("left", start=1, holders=["phone"], finished=True))
    await log.append(append("old", start=1, touched_at=10.0, finished=True))
    await log.append(append("new", start=1, touched_at=11.0, finished=True))
    found = await log.finished("tablet", 5)
    assert [*found.items()] == [("new", {"of": "new"}), ("old", {"of": "old"})]
    assert [*await log.finished("tablet", 1)] == ["new"]
    assert [*await log.finished("phone", 5)] == ["left"]


@clause
async def a_device_has_each_animal_once(log, learners):
    await with_turns(log, learners)
    assert await conflicts(learners.add(Learner("another", "fox"), "tablet", 100.0))
    await learners.add(Learner("elsewhere", "fox"), "phone", 100.0)
    assert await learners.on_device("tablet") == [BEAR, FOX]


@clause
async def removing_a_learner_takes_all_their_work_and_nobody_elses(log, learners):
    await with_turns(log, learners, turn(), turn(learner=BEAR))
    await learners.keep_step(step(None, {"number": 1}))
    await learners.remove(FOX.id)
    await log.append(append(start=1, turns=[turn(), turn(learner=BEAR)]))
    await learners.keep_step(step(None, {"number": 2}, turns=[turn()]))
    assert await learners.on_device("tablet") == [BEAR]
    assert await saved(learners) == {"format": 1, "turns": [], "coming_back": [], "puzzles": []}
    assert len((await saved(learners, BEAR))["turns"]) == 2
    assert await log.lengths(["one"]) == {"one": 2}


@clause
async def a_step_from_a_run_that_has_moved_on_stores_nothing(log, learners):
    await with_turns(log, learners)
    assert await learners.run_of(FOX.id, "get9") is None
    await learners.keep_step(step(None, {"number": 1}))
    assert await conflicts(learners.keep_step(step(None, {"number": 7}, turns=[turn()])))
    await learners.keep_step(step({"number": 1}, {"number": 2}, turns=[turn(kind="puzzle")]))
    assert await learners.run_of(FOX.id, "get9") == {"number": 2}
    assert await learners.run_of(FOX.id, "zero-sum") is None
    assert [each["kind"] for each in (await saved(learners))["turns"]] == ["puzzle"]


@clause
async def a_comeback_moves_starts_again_and_retires(log, learners):
    await with_turns(log, learners, turn())
    [first] = await learners.comebacks(FOX.id)
    assert [first] == comebacks_of([turn()])
    await learners.keep_step(step(None, {"number": 1}, revisit=Revisit(first.key, 2, 7.0)))
    assert await learners.comebacks(FOX.id) == [first._replace(visits=2, due_at=7.0)]
    await log.append(append(start=1, turns=[turn()]))
    assert await learners.comebacks(FOX.id) == [first]
    retired = Revisit(first.key, 3, None)
    await learners.keep_step(step({"number": 1}, {"number": 2}, revisit=retired))
    assert await learners.comebacks(FOX.id) == []


@clause
async def the_comebacks_due_soonest_make_way(log, learners):
    await with_turns(log, learners, *(turn(float(n), hand=n) for n in range(MOST_KEPT + 2)))
    hands = sorted(each.miss["position"]["hand"][0] for each in await learners.comebacks(FOX.id))
    assert hands == [*range(2, MOST_KEPT + 2)]


@clause
async def turns_are_tallied_by_game(log, learners):
    turns = [turn(), turn(found=2), turn(game="get9", kind="puzzle", found=2, hints=1)]
    await with_turns(log, learners, *turns, turn(learner=BEAR))
    by_game = {tally.game: tally for tally in await learners.tallies(FOX.id)}
    assert by_game["zero-sum"].counts == Counts(attempts=2, chances=2, found=1, biggest=1, plays=1)
    assert by_game["get9"].counts == Counts(
        attempts=1, hints=1, puzzles=1, puzzles_found=1, solved=1
    )
    assert by_game["zero-sum"].facts.split() == by_game["get9"].hinted_facts.split() == ["+,1,2"]
    assert by_game["get9"].facts.split() == []


@clause
async def the_last_rules_are_those_of_the_period_asked_for(log, learners):
    games = ["zero-sum", "get9", "zero-sum"]
    turns = [turn(float(at), game=game, rules={"at": at}) for at, game in enumerate(games)]
    await with_turns(log, learners, *turns)
    latest = await learners.last_rules(FOX.id, Period())
    assert [*latest.items()] == [("zero-sum", {"at": 2}), ("get9", {"at": 1})]
    assert await learners.last_rules(FOX.id, Period(since=1, before=2)) == {"get9": {"at": 1}}


@clause
async def a_steal_gives_the_last_rules_only_if_there_is_no_other_turn(log, learners):
    own, steal = (turn(float(at), game="get9", rules={"at": at}) for at in (1, 2))
    await with_turns(log, learners, own, steal | {"kind": "steal"})
    assert await learners.last_rules(FOX.id, Period()) == {"get9": {"at": 1}}
    assert await learners.last_rules(FOX.id, Period(since=2)) == {"get9": {"at": 2}}


@clause
async def misses_come_before_plays_found_with_help(log, learners):
    others = [turn(90.0, hand=90, found=2, hints=1), turn(91.0, found=2), turn(92.0, best=0)]
    await with_turns(log, learners, *(turn(float(n), hand=n) for n in range(40)), *others)
    hands = [miss.position["hand"][0] for miss in await learners.missed(FOX.id, Period())]
    assert hands == [*range(39, 39 - MOST_MISSED, -1), 90]


@clause
async def a_saved_file_holds_all_of_a_learners_work(log, learners):
    await with_turns(log, learners, turn(1.0), turn(2.0, found=2))
    await learners.keep_step(step(None, {"number": 1}))
    [comeback] = comebacks_of([turn(1.0)])
    kept = ("at", "game", "kind", "found", "best", "hints", "details")
    assert await saved(learners) == {
        "format": 1,
        "turns": [{key: each[key] for key in kept} for each in (turn(1.0), turn(2.0, found=2))],
        "coming_back": [
            {"game": "zero-sum", "due_at": comeback.due_at, "visits": 0} | comeback.miss
        ],
        "puzzles": [{"game": "get9", "number": 1}],
    }


@clause
async def a_turn_has_one_digest_however_it_came_to_be_stored(log, learners):
    twice, other = turn(1_789_552_800.123456), turn(hand=2)
    other["details"]["wrong"] = [{"text": "8 −\0\ud800", "slip": None}]
    await with_turns(log, learners, twice, other, turn(learner=BEAR))
    await learners.merge(merge(2, twice, other))
    assert await learners.turn_digests(FOX.id) == {digest_of(twice): 2, digest_of(other): 2}
    assert await learners.turn_digests("nobody") == Counter()


@clause
async def a_merge_makes_a_learner_with_all_their_work(log, learners):
    turns = [turn(float(at), found=2) for at in range(2100)]
    comebacks, run = comebacks_of([turn()]), RunChange("get9", None, {"number": 4})
    await learners.merge(merge(None, *turns, runs=[run], comebacks=comebacks))
    assert await learners.on_device("tablet") == [FOX]
    assert (await saved(learners))["turns"] == [as_saved(each) for each in turns]
    assert await learners.run_of(FOX.id, "get9") == {"number": 4}
    assert await learners.comebacks(FOX.id) == comebacks
    [tally] = await learners.tallies(FOX.id)
    assert tally.facts.split() == ["+,1,2"] * 2100


@clause
async def a_merge_keeps_what_was_there_and_play_goes_on_after_it(log, learners):
    await with_turns(log, learners, turn(1.0), turn(2.0, hand=2))
    moved, untouched = comebacks_of([turn(1.0), turn(2.0, hand=2)])
    moved = moved._replace(visits=2, due_at=7.0)
    await learners.merge(merge(2, turn(3.0), comebacks=[moved]))
    await log.append(append(start=1, turns=[turn(4.0, found=2)]))
    assert [each["at"] for each in (await saved(learners))["turns"]] == [1, 2, 3, 4]
    assert sorted(await learners.comebacks(FOX.id)) == sorted([moved, untouched])


@clause
async def a_merge_for_a_learner_who_has_changed_stores_nothing(log, learners):
    await with_turns(log, learners, turn())
    await learners.keep_step(step(None, {"number": 1}))
    await learners.remove(BEAR.id)
    before = await saved(learners)
    runs = [RunChange(game, None, {"number": 9}) for game in ("zero-sum", "get9")]
    assert await conflicts(learners.merge(merge(0, turn(5.0), runs=runs[:1])))
    assert await conflicts(learners.merge(merge(1, turn(5.0), runs=runs)))
    assert await conflicts(learners.merge(merge(None, turn(), learner=Learner("another", "fox"))))
    assert await conflicts(learners.merge(merge(0, turn(), learner=BEAR)))
    assert await saved(learners) == before
    assert await learners.on_device("tablet") == [FOX]


@clause
async def of_two_merges_at_once_just_one_is_stored(log, learners):
    await with_turns(log, learners)
    lost = await asyncio.gather(*(conflicts(learners.merge(merge(0, turn()))) for _ in range(2)))
    assert sorted(lost) == [False, True]
    assert len((await saved(learners))["turns"]) == 1


@clause
async def the_best_score_of_each_award_is_kept_however_it_came(log, learners):
    await with_turns(log, learners)
    won = [Award(FOX.id, "beat:owl", 1, 1.0, "two"), Award("gone", "beat:owl", 1, 1.0, "two")]
    await log.append(append("two", awards=won))
    await learners.keep_step(step(None, {}, awards=[Award(FOX.id, "stage:a", 3, 2.0)]))
    await learners.merge(merge(0, awards=[Award(FOX.id, "rank", 2, 3.0)]))
    await learners.add_awards([Award(FOX.id, "stage:a", 1, 4.0), Award(FOX.id, "rank", 4, 4.0)])
    assert await learners.awards(FOX.id) == {"beat:owl": 1, "rank": 4, "stage:a": 3}
    assert (await saved(learners))["awards"][1] == {"key": "rank", "score": 4}
    assert await learners.awards(BEAR.id) == await learners.awards("gone") == {}
    await learners.remove(FOX.id)
    assert await learners.awards(FOX.id) == {}


@clause
async def a_saved_file_leaves_out_a_round_that_is_under_way(log, learners):
    await with_turns(log, learners)
    await learners.keep_step(PuzzleStep(FOX.id, "stage:a", 100.0, None, {"number": 1}))
    assert await learners.run_of(FOX.id, "stage:a") == {"number": 1}
    assert (await saved(learners))["puzzles"] == []
