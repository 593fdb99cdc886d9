"""Why a line of a class list, or the whole file, needs a look. Each says what was done."""

from zeronine.core.phrase import Phrase, say

TITLE = say("Left out, as it looks like a title, a heading or a total.")
MAY_BE_A_PUPIL = say("Left out as the heading, but it may be a pupil.")
MAY_BE_A_TITLE = say("This may be a title or a heading, and not a pupil.")
ABOVE_THE_HEADING = say("Left out, as it is above the heading. It may be a pupil.")
NO_NAME = say("Left out, as no name was found in it.")
TOO_LONG = say("Left out, as it is too long to be a name.")
ADULT = say("Left out, as it looks like an adult.")
TEST_PUPIL = say("Left out, as it looks like a test account.")
NO_GRADE = say("Left out, as it has no grade and others have. It may be a teacher or a parent.")
MAY_HAVE_LEFT = say("This pupil may have left the class.")
ONE_NAME = say("There is only one name here, so it is kept whole. It may be a last name.")
WHOLE_LAST_NAME = say("The name to be kept may hold a whole last name.")
TWO_IN_ONE = say("This may be two pupils, or hold a whole last name.")
GARBLED = say("Some letters of this name look damaged.")

GUESSED_ENCODING = say("The file’s encoding was guessed. Check the names that have accents.")
NO_ROLES = say("The file does not say who is a teacher or a parent. Check that these are pupils.")
FAMILY_FIRST = say("These names may be written with the family name first.")


def role(role: str) -> Phrase:
    return say("Left out, as the role is “{role}”.", role=role)


def unknown_role(role: str) -> Phrase:
    return say("The role is “{role}”, so this may not be a pupil.", role=role)


def has_left(heading: str, value: str) -> Phrase:
    return say("Left out, as “{heading}” is “{value}”.", heading=heading, value=value)


def merged(line: int) -> Phrase:
    return say("Merged with line {line}, as it looks like the same pupil.", line=line)


def same_name(line: int) -> Phrase:
    return say("Line {line} has the same name. Both are kept, as two pupils.", line=line)


def note(words: str) -> Phrase:
    return say("“{words}” was taken for a note, and is not kept.", words=words)


def middle_or_last(words: str) -> Phrase:
    return say("“{words}” may be a middle name or a last name. Check the initial.", words=words)


def other_sheets(sheet: str) -> Phrase:
    return say("Only the sheet “{sheet}” was read. Another may have names too.", sheet=sheet)


def may_be_preferred(words: str) -> Phrase:
    return say("“{words}” may be what this pupil is called. It is not kept.", words=words)


def unread_column(column: int, name: str) -> Phrase:
    return say(
        "Column {column} was not read. It may have more pupils, such as “{name}”.",
        column=column,
        name=name,
    )
