"""Read to me, with a stand-in for an iPad's speech. Its rule is WebKit's `SpeechSynthesis.cpp`."""

import json

import pytest

from tests.browser.deals import deal_zero_sum

IPAD = """
    let isAllowed = false;
    Object.assign(window, { heard: [], voices: %s });
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        cancel() {},
        speak(utterance) {
            isAllowed ||= window.event?.type === "click";
            if (!isAllowed || !utterance.text) return;
            heard.push([utterance.text, utterance.voice?.name ?? null]);
            utterance.onstart();
        },
    } });
"""
PROMPT = "Your turn. Make 0 with one middle card."


def voice(name, lang="en-US", address="", *, local=True, default=True):
    return {
        "name": name,
        "lang": lang,
        "voiceURI": address,
        "localService": local,
        "default": default,
    }


SAFARI = [
    voice("Albert"),
    voice("Burbujas", address="com.apple.speech.synthesis.voice.Bubbles"),
    voice("Eddy (English (US))"),
    voice("Karen", "en-AU"),
    voice("Samantha"),
]
ONLINE = [voice("Anna", "de-DE"), voice("Google US English", local=False, default=False)]


@pytest.fixture
def player(new_player):
    """Its language picks the accent."""
    return new_player(locale="en-US")


def heard(player):
    return player.page.evaluate("heard.splice(0)")


@pytest.mark.both_hosts
def test_the_first_tap_on_a_new_page_reads_what_was_dropped_in_a_plain_voice(player, server):
    player.page.add_init_script(IPAD % json.dumps(SAFARI))
    deal_zero_sum(player, server)
    player.tap("Read to me", ".bar")
    player.page.reload()
    player.view()
    assert heard(player) == []
    player.press(player.prompt)
    player.press(player.prompt)
    assert heard(player) == [[PROMPT, "Samantha"]]
    player.move("Draw")
    assert heard(player)


@pytest.mark.parametrize(
    ("listed", "expected"),
    [(SAFARI, [[PROMPT, "Samantha"]]), (ONLINE, []), ([], [[PROMPT, None]])],
    ids=["late", "online", "never"],
)
def test_words_wait_for_the_list_of_voices(player, server, listed, expected):
    player.page.add_init_script(IPAD % "[]")
    deal_zero_sum(player, server)
    player.tap("Read to me", ".bar")
    assert heard(player) == []
    player.page.evaluate("all => { voices = all; speechSynthesis.onvoiceschanged() }", listed)
    player.wait(0 if listed else 2)
    assert heard(player) == expected
