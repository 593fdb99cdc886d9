import pytest

from zeronine.classroom.lists.matching import compare
from zeronine.store.pupils import Pupil


@pytest.mark.parametrize(
    ("here", "names", "expected"),
    [
        (["Maya R."], ["maya R.", "Maya S."], ["Maya R.", None]),
        (["Maya R."], ["Maya Ri.", "Maya Ro."], [["Maya R."], ["Maya R."]]),
        (["Maya Ri.", "Maya Ro."], ["Maya R."], [["Maya Ri.", "Maya Ro."]]),
        (["Maya R.", "Maya Ro."], ["Maya Ri.", "Maya Ro."], [["Maya R."], ["Maya Ro.", "Maya R."]]),
        (["Sam L.", "Sam L. 2"], ["Sam L.", "Sam L. 2"], ["Sam L.", "Sam L. 2"]),
        (["Sam L."], ["Sam L.", "Sam L. 2"], ["Sam L.", None]),
        (["Sam L.", "Sam L. 2"], ["Sam L."], [["Sam L.", "Sam L. 2"]]),
        (["Zoe B.", "Mary Jane W."], ["Zoë B.", "Mary W."], [["Zoe B."], ["Mary Jane W."]]),
        (["Ana"], ["Ana D."], [["Ana"]]),
    ],
)
def test_a_name_is_matched_only_when_it_can_mean_one_pupil(here, names, expected):
    matches = compare(names, [Pupil(name, "class", name, "fox", name) for name in here]).matches
    found = [m.pupil.name if m.pupil else [p.name for p in m.could_be] or None for m in matches]
    assert found == expected
