"""The site in Spanish: no English shows, and the longer words still fit."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import EIGHT, TWO, deal_get9, deal_zero_sum, skip_ahead
from tests.browser.fitting import check_fit
from tests.browser.player import LAPTOP, PHONE, TABLET
from tests.classes import NAMES, Classroom
from tests.english import english_in
from tests.lessons import OpenLesson
from tests.turns import A_WEDNESDAY, TURNED, add_lesson, give, go
from zeronine.games import GAMES
from zeronine.store.pupils import Settings
from zeronine.web.address import Address
from zeronine.words.languages import catalogue

pytestmark = pytest.mark.both_hosts

ADA, BEN = NAMES[:2]
TROUBLE = catalogue("es").gettext("Oh dear")
# With what is folded away, and what only a screen reader says.
ALL_WORDS = """() => {
    const page = document.body.cloneNode(true);
    page.querySelectorAll("script, noscript, code, [lang=en]").forEach(each => each.remove());
    const words = [document.title], texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) words.push(texts.currentNode.data);
    for (const name of ["aria-label", "title", "placeholder", "alt"])
        page.querySelectorAll(`[${name}]`).forEach(each => words.push(each.getAttribute(name)));
    return words.join(" ").replace(/Room 4|Teacher \\w+|\\S*127.0.0.1\\S*/g, "");
}"""


@pytest.fixture
def reader(new_player):
    return new_player(locale="es-MX")


def check_board(player):
    assert english_in(player.page.evaluate(ALL_WORDS)) == [], player.page.url
    check_fit(player)


def check_page(player, path=None):
    page = player.page
    if path:
        page.goto(player.url + path)
        expect(page.get_by_role("heading", level=1).first).not_to_have_text(TROUBLE)
    assert english_in(page.evaluate(ALL_WORDS)) == [], page.url
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], page.url


def ask_for_a_hint(player, name="Pista"):
    with player.answered("hint"):
        player.tap(name)
    expect(player.page.locator("#board:not([data-asking]) .tray.hinting")).to_be_visible()
    return player.prompt.inner_text()


def test_an_english_page_would_be_noticed(player):
    player.page.goto(player.url)
    assert "pick" in english_in(player.page.evaluate(ALL_WORDS))


def test_a_familys_pages_are_in_spanish(reader, axe):
    for path in ("/review", "/who"):
        check_page(reader, path)
    reader.tap("Zorro")
    for path in ("/progress", "/puzzles", "/"):
        check_page(reader, path)
    assert axe(reader.page) == []
    for game in GAMES:
        for path in ("/new/{}", "/rules/{}", "/cards/{}", "/print/{}/kit", "/print/{}/worksheet"):
            check_page(reader, path.format(game))


@pytest.mark.server_only
def test_joining_and_the_lab_are_in_spanish(reader):
    check_page(reader, "/join")
    for game in GAMES:
        check_page(reader, f"/lab/{game}")
        reader.tap("Comparar")
        expect(reader.page.get_by_text("Todas las cifras")).to_be_visible()
        check_page(reader)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_puzzle_and_its_hints_are_in_spanish(reader, game):
    reader.page.goto(f"{reader.url}/who?then=puzzles")
    reader.tap("Zorro")
    reader.page.get_by_role("button", name=game.title).click()
    expect(reader.button("Pista")).to_be_visible()
    check_board(reader)
    for _ in range(3):
        ask_for_a_hint(reader)
        check_board(reader)


@pytest.mark.server_only
def test_a_teachers_pages_are_in_spanish(reader, server):
    server.site.address, server.clock.time = Address(public_url=server.url), A_WEDNESDAY
    room = Classroom(server)
    give(room, ADA, [go(wrong=[TURNED])] * 9, lesson=add_lesson(room))
    for path in ("/teach/sign-in", "/teach/sign-up"):
        check_page(reader, path)
    room.sign_in(reader)
    her = f"/teach/pupils/{room.pupils[ADA].id}"
    for path in ("/teach", "/teach/account", her, f"{her}/report"):
        check_page(reader, path)
    for path in ("/lesson", "/pupils", "/import", "/cards", "/settings", "/report"):
        check_page(reader, room.path + path)
    reader.expects_network_errors = True  # A page that is left may still be asking.
    with OpenLesson(room) as lesson:
        ada, _ = lesson.device(ADA), lesson.device(BEN)
        check_page(reader, f"{lesson.board}/projector")
        lesson.order("start")
        for text in ("1", "2"):
            ada.send("play", text=text)
        for path in (lesson.board, f"{lesson.board}/projector"):
            check_page(reader, path)


@pytest.mark.parametrize("seats", [TWO, EIGHT], ids=["2", "8"])
def test_a_zero_sum_turn_is_in_spanish_and_fits(reader, server, seats):
    cards = [3, 5, 8, -6, *[1, 2, 4, -1] * (len(seats) - 1), -2, -7, -9, -10]
    deal_zero_sum(reader, server, seats, cards, turn_seconds="60")
    check_board(reader)
    reader.tap("Ver mis cartas")
    for card in ("más 3", "más 5", "menos 6"):
        reader.tap(card, ".hand")
    reader.tap("menos 9", ".middle")
    reader.tap("Jugar")
    expect(reader.prompt).to_contain_text("de más")
    check_board(reader)
    for _ in range(3):
        ask_for_a_hint(reader)
        check_board(reader)
    reader.tap("menos 2", ".middle")
    for card in ("más 8", "menos 6"):
        reader.tap(card, ".hand")
    reader.move("Jugar")
    check_board(reader)


@pytest.mark.parametrize("seats", [TWO, EIGHT], ids=["2", "8"])
def test_a_get9_turn_and_its_steal_are_in_spanish_and_fit(reader, server, seats):
    deal_get9(reader, server, seats, dice="*?", level="advanced", join="yes", steals="race")
    check_board(reader)
    reader.move("Lanzar")
    reader.tap("6", ".hand")
    reader.tap("dado comodín")
    check_board(reader)
    reader.tap("Usarlo como más")
    reader.tap("3", ".hand")
    check_board(reader)
    reader.tap("Jugar")
    expect(reader.prompt).to_contain_text("¿Puedes usar los dos dados?")
    check_board(reader)
    reader.move("Jugar así")
    check_board(reader)
    reader.move("Robar" if seats == TWO else "Roba Oso")
    for _ in range(5):
        ask_for_a_hint(reader)
        check_board(reader)


def test_the_result_and_the_look_back_are_in_spanish_and_fit(reader, server):
    reader.sit_down("zero-sum", TWO, open_hands="yes")
    skip_ahead(reader, server, "draw", 28)
    skip_ahead(reader, server, "pass", 2)
    expect(reader.button("Jugar otra vez")).to_be_visible()
    check_board(reader)
    reader.page.get_by_role("link", name="Repasar").click()
    expect(reader.page.get_by_role("heading", name="Lo que salió bien")).to_be_visible()
    check_board(reader)
    reader.tap("Ver cada turno")
    check_board(reader)


@pytest.mark.journey
def test_the_switch_works_from_a_page_and_from_the_boards_menu(player, server):
    page = player.page
    page.goto(f"{player.url}/rules/get9")
    player.tap("Español")
    expect(page.get_by_role("heading", name="Cómo jugar Get 9")).to_be_visible()
    deal_zero_sum(player, server)
    expect(player.prompt).to_contain_text("Te toca.")
    table = page.url
    player.tap("Menú")
    player.tap("English")
    expect(player.prompt).to_contain_text("Your turn.")
    assert page.url == table


@pytest.mark.server_only
def test_two_pupils_at_one_table_each_get_their_own_language(new_player, server):
    room = Classroom(server, (ADA, BEN), {BEN: Settings(language="en")})
    server.rng.top_cards = [3, 5, 8, -6, 9, 4, 6, -4, -3, 7, 1, -9]
    with OpenLesson(room) as lesson:
        ada, ben = new_player(TABLET), new_player(TABLET, locale="es-MX")
        for pupil, name in ((ada, ADA), (ben, BEN)):
            pupil.expects_network_errors = True  # A page that is moved on may still be asking.
            pupil.page.goto(pupil.url + lesson.page)
            pupil.tap(name)
        lesson.order("start")
        for pupil in (ada, ben):
            expect(pupil.button("Menu")).to_be_visible()
        her = room.pupils[ADA].id
        lesson.teacher.post(
            f"{room.path}/pupils", data={f"level-{her}": "", f"language-{her}": "es"}
        )
        expect(ada.button("Menú")).to_be_visible()
        turns = [(ada, "Pista", "Tomar"), (ben, "Hint", "Draw")]
        for pupil, hint, draw in turns if ada.view()["actions"] else turns[::-1]:
            assert bool(english_in(ask_for_a_hint(pupil, hint))) == (pupil is ben)
            pupil.move(draw)
        check_board(ada)
