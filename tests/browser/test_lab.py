from playwright.sync_api import expect

from tests.browser.fitting import check_fit
from zeronine.cli.main import run


def test_rules_are_compared_on_the_site(player, axe):
    page, player.expects_network_errors = player.page, True
    page.goto(player.url)
    player.for_grown_ups("Rule lab")
    first = page.get_by_role("group", name="Rules 1")
    first.get_by_label("Level").select_option(label="Advanced")
    first.get_by_label("Dice").select_option("1")
    player.tap("Compare")
    expect(page.get_by_role("alert")).to_have_text("The advanced level needs two dice.")
    first.get_by_label("Dice").select_option("2")
    player.tap("Compare")
    names = ["Level: Advanced", "Lively", "Players: 4"]
    expect(page.get_by_role("columnheader")).to_have_text(names)
    assert "=" not in page.locator("main").inner_text()
    expect(page.locator(".command")).to_contain_text('"level=advanced" "lively" "players=4"')
    assert axe(page) == []
    check_fit(player, may_scroll=True)


def test_a_saved_comparison_is_accessible(tmp_path, player, axe):
    file = tmp_path / "page.html"
    run(["compare", "zero-sum", "usual", "players=4", "--games", "50", "-o", str(file)])
    player.page.set_content(file.read_text("utf-8"))
    assert axe(player.page) == []


def test_a_busy_lab_keeps_the_choices(server, player):
    page, player.expects_network_errors = player.page, True
    page.goto(f"{player.url}/lab/get9")
    level = page.get_by_role("group", name="Rules 1").get_by_label("Level")
    level.select_option("advanced")
    with server.site.limits.experiments.admit(None):
        player.tap("Compare")
        expect(page.get_by_role("alert")).to_contain_text("busy")
    expect(level).to_have_value("advanced")
