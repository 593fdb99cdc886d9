from playwright.sync_api import expect

from tests.browser.fitting import check_fit
from tests.browser.player import LAPTOP, PHONE
from tests.classes import Classroom
from tests.lessons import OpenLesson
from tests.networks import on_a_network


def test_a_teacher_opens_her_laptop_from_the_projector_and_closes_it(
    server, player, axe, monkeypatch
):
    on_a_network(server, monkeypatch)
    room, board, player.expects_network_errors = Classroom(server), player.page, True
    with OpenLesson(room) as lesson:
        room.sign_in(player).page.goto(player.url + lesson.board)
        projector = board.context.new_page()
        projector.goto(f"{player.url}{lesson.board}/projector")
        projector.get_by_role("button", name="Open to this network").click()
        expect(projector.get_by_role("img", name="QR code for the link")).to_be_visible()
        expect(board.locator("#network")).to_contain_text(f"http://127.0.0.2:{server.port}")
        board.get_by_text("Close it again").click()
        assert axe(board) == []
        check_fit(player, (PHONE, LAPTOP), may_scroll=True)
        board.goto(player.url)
        board.get_by_text("Close it again").click()
        assert axe(board) == []
        player.tap("Yes, close it")
        expect(projector.get_by_role("button", name="Open to this network")).to_be_visible()
