"""Whatever a form or an address holds, the answer is a page and never a fault."""

from urllib.parse import urlencode

from tests.classes import Classroom
from tests.teaching import browser_at, fields_of

ODD = ("a\0b", "\ud800x", "9" * 5000, "²", "0001-01-01")
CLASS_FORMS = {
    "name": ("name",),
    "pupils": ("level-x",),
    "pupils/add": ("name",),
    "apart": ("one", "other"),
    "made-up": ("count",),
    "import": ("pasted", "first_column", "last_column", "heading", "encoding", "was-0", "name-0"),
    "import/save": ("list", "who-0"),
}


def encoded(fields, text):
    return urlencode(dict.fromkeys(fields, text), errors="surrogatepass")


def post(client, path, fields, text, more=""):
    kind = {"content-type": "application/x-www-form-urlencoded"}
    return client.post(path, content=f"{encoded(fields, text)}&{more}", headers=kind)


def post_in_utf7(client, path, fields, text):
    """The one way that half a character gets through a form."""
    parts = (f'--x\r\nContent-Disposition: form-data; name="{f}"\r\n\r\n{text}\r\n' for f in fields)
    kind = {"content-type": "multipart/form-data; boundary=x; charset=utf-7"}
    return client.post(path, content="".join(parts) + "--x--\r\n", headers=kind)


def test_odd_text_in_a_teachers_forms_and_addresses_is_no_fault(servers):
    room, answers = Classroom(servers[0]), []
    pupil = f"/teach/pupils/{room.pupils['Ada L.'].id}"
    forms = {f"{room.path}/{action}": fields for action, fields in CLASS_FORMS.items()}
    forms |= {"/teach/classes": ("name",), f"{pupil}/name": ("name",)}
    with room.client() as teacher:
        for text in ODD:
            stamp = fields_of(teacher.get(f"{room.path}/pupils"))["stamp"]
            answers += [post(teacher, *form, text, f"stamp={stamp}") for form in forms.items()]
            for field in ("lesson", "from", "to"):
                answers.append(teacher.get(f"{pupil}/report?{encoded([field], text)}"))
                answers.append(teacher.get(f"{room.path}/report.csv?{encoded([field], text)}"))
        answers += [post_in_utf7(teacher, *form, "+2AA-") for form in forms.items()]
    with browser_at(servers[0]) as stranger:
        for path in ("/teach/sign-in", "/teach/sign-up"):
            answers.append(post(stranger, path, ("name", "password"), "abcd\0efgh"))
            answers.append(post_in_utf7(stranger, path, ("name", "password"), "+2AA-"))
    assert [each.url.path for each in answers if each.status_code >= 500] == []
