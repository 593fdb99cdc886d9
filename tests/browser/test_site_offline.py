"""The static site just as it is built: arriving, installing, updating, and in one file."""

import gzip
import pickle
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scripts.static_site.writing import FILES, ONE_FILE, check_folder, write
from tests.browser.conftest import BROWSERS, FLAGS, LOCALE
from tests.browser.site_player import SitePlayer
from tests.browser.sites import SUB_FOLDER, StaticHost
from tests.pdfs import pages_of
from tests.servers import PATIENCE

READY = "Ready to play with no internet."


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built / "real", tmp_path / "host") / SUB_FOLDER


@pytest.fixture
def server(folder, tmp_path):
    with StaticHost(tmp_path / "host") as host:
        yield host


@pytest.fixture
def player(new_player):
    return new_player(service_workers="allow")


@pytest.fixture
def open_browser(browser, tmp_path):
    """Always with the same profile."""

    def open_browser(url):
        program = next(filter(None, map(shutil.which, BROWSERS)), None)
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=program,
            args=FLAGS,
            locale=LOCALE,
            reduced_motion="reduce",
        )
        context.set_default_timeout(PATIENCE * 1000)
        return SitePlayer(context.pages[0], url)

    return open_browser


def install(player):
    player.page.goto(player.url)
    expect(player.page.locator("#standing")).to_contain_text(READY)


def saved_by(player, control):
    with player.page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def continue_and_move(player, before):
    player.page.goto(player.url)
    player.press(player.page.get_by_role("link", name="Continue Zero-Sum"))
    assert player.view() == before
    player.act(before)


def test_after_one_visit_it_all_works_with_no_network_and_a_restarted_browser(open_browser, server):
    first = open_browser(server.url)
    install(first)
    before = first.sit_down("zero-sum")
    first.page.context.close()
    assert all(path.startswith("/games/maths%20&%20more/") for path in server.asked)
    assert sum("machine" in path for path in server.asked) == 1
    server.stop()

    again = open_browser(server.url)
    continue_and_move(again, before)
    install(again)
    again.page.goto(f"{again.url}/print/get9/kit")
    kit = pages_of(saved_by(again, again.button("Ready-made PDF: A4")))
    assert round(kit[0].width) == 595
    again.page.goto(f"{again.url}/about")
    assert b"Mozilla Public License" in saved_by(again, again.button("Get the licences"))
    again.page.context.close()


def test_the_browser_finds_it_fit_to_install(player):
    install(player)
    session = player.page.context.new_cdp_session(player.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == player.url.removesuffix("#")
    for icon in manifest["manifest"]["icons"]:
        assert player.page.request.get(icon["url"]).body().startswith(b"\x89PNG")


def test_the_one_file_plays_from_a_disk_and_keeps_its_games(open_browser, folder, tmp_path):
    url = shutil.copy(folder / ONE_FILE, tmp_path / "on a stick.html").as_uri() + "#"
    first, asked = open_browser(url), []
    first.page.context.on("request", lambda request: asked.append(request.url))
    before = first.sit_down("zero-sum")
    first.page.goto(f"{url}/print/zero-sum/kit")
    assert pages_of(saved_by(first, first.button("Ready-made PDF: Letter")))
    first.page.context.close()
    assert {each for each in asked if not each.startswith(("blob:", "data:"))} == {url[:-1]}

    again = open_browser(url)
    continue_and_move(again, before)
    again.page.context.close()


def test_the_one_file_is_at_most_10_mb(built):
    assert (built / "real" / SUB_FOLDER / ONE_FILE).stat().st_size <= 10_000_000


def test_all_that_the_site_fetches_is_at_most_7_mb_compressed(built):
    site = built / "real" / SUB_FOLDER
    fetched = [site / "index.html", site / "sw.js", *(site / FILES).iterdir()]
    assert sum(len(gzip.compress(file.read_bytes())) for file in fetched) <= 7_000_000


def test_the_first_page_is_at_most_150_kb_compressed(built):
    site = built / "real" / SUB_FOLDER
    patterns = ("index.html", "*/fredoka-*", "*/manifest-*", "*/icon-192-*")
    fetched = [file for pattern in patterns for file in site.glob(pattern)]
    assert sum(len(gzip.compress(file.read_bytes())) for file in fetched) <= 150_000


def test_the_one_file_plays_after_a_copy_has_changed_its_line_ends(new_player, folder):
    player, file = new_player(), folder / ONE_FILE
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    player.goto_at_once(player.url.replace("#", ONE_FILE))
    expect(player.page.locator("html")).to_have_attribute("data-python", "ready")


def test_the_one_file_cut_short_says_so(new_player, folder):
    player, file = new_player(), folder / ONE_FILE
    player.expects_network_errors = True
    file.write_bytes(file.read_bytes()[:-500_000])
    player.goto_at_once(player.url.replace("#", ONE_FILE))
    expect(player.page.get_by_role("alert")).to_contain_text("get a new copy")


def test_an_update_waits_for_an_open_game_and_keeps_it(player, server, built, folder):
    install(player)
    player.sit_down("zero-sum")
    parts = pickle.loads((built / "parts").read_bytes())
    marked = parts.scripts["main"] + ";window.isNew = true"
    library = parts.files["library.bin"]  # With another time in its heading, it is another file.
    files = parts.files | {"library.bin": library[:4] + b"new!" + library[8:]}
    write(replace(parts, files=files, scripts=parts.scripts | {"main": marked}), folder)
    server.asked.clear()

    other = SitePlayer(player.page.context.new_page(), player.url)
    other.page.goto(other.url)
    other.page.evaluate("navigator.serviceWorker.ready.then(each => void each.update())")
    expect(other.page.locator("#standing")).to_contain_text("A new version is ready")
    assert not any("machine" in path for path in server.asked)
    other.page.reload()
    assert not other.page.evaluate("window.isNew")
    other.page.close()
    player.act(player.view())
    before = player.view()

    server.stop()
    player.expects_network_errors = True
    player.page.evaluate("location.reload()")
    player.page.locator("html").wait_for()
    player.page.wait_for_function("() => window.isNew")
    player.settle()
    assert player.view() == before
    kept = (
        "caches.keys().then(([name]) => caches.open(name)).then(c => c.keys()).then(k => k.length)"
    )
    assert player.page.evaluate(kept) == len([*(folder / FILES).iterdir(), "the machine, unpacked"])


def test_files_that_the_browser_has_dropped_are_fetched_before_it_claims_to_be_ready(
    player, server
):
    install(player)
    player.page.evaluate(
        "caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))"
    )
    player.page.reload()
    expect(player.page.locator("#standing")).to_contain_text(READY)
    server.stop()
    player.expects_network_errors = True
    player.page.reload()
    player.sit_down("get9")


def test_the_home_page_and_rules_respond_before_python_has_come(new_player, axe):
    player = new_player()
    page, held = player.page, []
    page.route("**/machine-*", held.append)
    player.goto_at_once(player.url)
    page.get_by_text("For grown-ups").click()
    page.get_by_role("link", name="How to play Get 9").click()
    page.get_by_role("button", name="Español").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Cómo")
    progress = page.get_by_role("progressbar")
    page.wait_for_function("() => document.querySelector('progress').value > 0.3")
    assert progress.evaluate("bar => bar.value") < 0.5
    assert axe(page) == []
    page.get_by_role("link", name="Jugar").click()
    expect(page.locator("#starting.awaited")).to_be_visible()
    held[0].continue_()
    page.wait_for_url("**/new/get9")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(progress).to_have_count(0)


@pytest.mark.parametrize(
    "spoil", [lambda body: body[:9999], lambda body: body[::-1]], ids=["cut", "garbled"]
)
def test_a_bad_download_is_tried_again(player, server, spoil):
    player.expects_network_errors = True
    server.spoil = lambda path, body: spoil(body) if "library" in path else body
    player.goto_at_once(player.url)
    expect(player.page.get_by_text("The download stopped")).to_be_visible()
    server.spoil = lambda path, body: body
    player.wait(20)
    player.settle()
    player.sit_down("get9")


@pytest.mark.parametrize(
    "lack", ["delete window.DecompressionStream", None], ids=["old", "no scripts"]
)
def test_a_browser_that_cannot_play_gets_a_sentence_and_the_kits(new_player, lack):
    player = new_player(java_script_enabled=bool(lack))
    player.page.add_init_script(lack or "")
    player.goto_at_once(player.url)
    expect(player.page.get_by_text("This browser is too old")).to_be_visible()
    expect(player.page.get_by_role("progressbar")).to_have_count(0)
    assert pages_of(saved_by(player, player.page.get_by_role("link", name="Get 9 kit (A4)")))


def test_on_plain_http_it_plays_and_does_not_claim_to_work_offline(new_player, server):
    player = new_player(url=server.url.replace("127.0.0.1", "school.test"), service_workers="allow")
    player.page.goto(player.url)
    expect(player.page.locator("#standing")).to_contain_text("needs its network")


def test_building_overwrites_no_other_site(tmp_path):
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs" / "index.html").write_text("Our school")
    with pytest.raises(OSError, match="another site's index"):
        check_folder(tmp_path / "theirs")
