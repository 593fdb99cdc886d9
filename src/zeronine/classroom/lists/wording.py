"""What the words of a line show it to be, if not a pupil: a title, a total or an adult."""

import re

from zeronine.classroom.lists.names import bare, key_of, plain, usual_width

_BULLET = re.compile(r"^(?:\(?#?\d[\d/-]*\s*[.):-]*(?!\w*[ºª°]|(?:st|nd|rd|th)\b)|[-*•·–—▪◦‣☐])\s*")
_PLACE = re.compile(
    r"^(\S+ \S.*?)[ ,–—-]+"
    r"(?:(?:grade|room|year|class|grado|curso|aula) \d\w{0,2}|\d\w{0,2} grade)$",
    re.IGNORECASE,
)
_MOST_WORDS = 10
_EMAIL = re.compile(r"\S+@\S+")
_TITLE_WORDS = {
    *("class", "classroom", "list", "roster", "register", "grade", "room", "homeroom", "period"),
    *("school", "teacher", "teachers", "total", "totals", "exported", "printed", "generated"),
    *("students", "pupils", "children", "year", "group", "table", "term", "boys", "girls", "names"),
    *("kindergarten", "reception", "elementary", "primary", "average", "date", "points", "count"),
    *("possible", "participants", "summary", "meeting", "report", "section", "attendance"),
    *("clase", "lista", "listado", "curso", "grado", "grupo", "aula", "colegio", "escuela"),
    *("alumnos", "alumnas", "alumnado", "estudiantes", "primaria", "fecha", "puntos", "posibles"),
    *("promedio", "media", "profesor", "profesora", "profesores", "maestro", "maestra", "docente"),
    *("tutor", "tutora", "ninos", "ninas", "pagina", "notes", "notas", "seccion"),
}
# These are titles only beside a number or a word above, as in "Page 2" or "Clase de primaria".
_MINOR_WORDS = {
    "page",
    "mesa",
    "of",
    "de",
    "del",
    "la",
    "student",
    "number",
    "st",
    "nd",
    "rd",
    "th",
}
_ADULT = re.compile(
    r"^(?:mrs?|ms|mx|miss|dr|dra|sra?|srta|profe?|señora?|doña)\b\.?\s+\w"
    r"|(?:[(\[]|[-–—,] )(?:teacher|ta|aide|assistant|parent|host|organi[sz]er"
    r"|profesora?|maestr[oa]|docente)\b",
    re.IGNORECASE,
)
_LEFT = re.compile(
    r"(?:[(\[]|[-–—] )(?:left|moved|withdrawn|transferred|inactive|baja|trasladad[oa])\b",
    re.IGNORECASE,
)
_TEST_PUPILS = {"teststudent", "studenttest", "testpupil", "testuser", "demostudent"}
_TEST_PUPILS |= {"estudiantedeprueba", "depruebaestudiante", "pruebaestudiantede", "alumnodeprueba"}


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text)


def without_place(text: str) -> str:
    """Without the "Room 4" that may follow each name."""
    return _PLACE.sub(r"\1", text)


def could_be_a_name(cell: str) -> bool:
    text = _EMAIL.sub("", without_bullet(plain(usual_width(cell))))
    is_a_code = re.fullmatch(r"\S*\d\S*|[\d\s/:.,-]+(?:[ap]m)?", text, re.IGNORECASE)
    return any(map(str.isalpha, text)) and not is_a_code


def is_title(text: str, *, early: bool = False) -> bool:
    """Some of the words are names too, so one is enough only `early`, before the first pupil."""
    text = _EMAIL.sub("", re.sub(r"\s[(\[].*| [-–—] \D*$", "", without_place(text))).strip()
    words = [key for word in re.findall(r"[^\W\d_]+", text) if len(key := key_of(word)) > 1]
    has_number = bool(re.search(r"[:\d]", text))
    if text.endswith(":") or (early and re.match(r"\d+\s?[ºª°]", text)):
        return True
    if not any(word in _TITLE_WORDS for word in words):
        return has_number and words[:1] in (["page"], ["mesa"]) and set(words) <= _MINOR_WORDS
    return (
        early
        or set(words) <= _TITLE_WORDS | _MINOR_WORDS
        or (has_number and (words[0] in _TITLE_WORDS or ":" in text))
    )


def has_title_word(text: str) -> bool:
    return any(key_of(word) in _TITLE_WORDS for word in text.split())


def is_prose(text: str) -> bool:
    return len(bare(text).split()) > _MOST_WORDS


def is_adult(text: str) -> bool:
    return bool(_ADULT.search(text))


def says_left(text: str) -> bool:
    return bool(_LEFT.search(text))


def is_test_pupil(text: str) -> bool:
    return key_of(text) in _TEST_PUPILS
