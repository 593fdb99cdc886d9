"""A CSV file's headings. They are the same in every language, for the programs that read them."""

FIGURES = {
    "found": "Turns with a play found",
    "chances": "Turns that had a play",
    "biggest": "Biggest plays found",
    "hints": "Goes with a hint",
    "puzzles": "Puzzles practised",
    "puzzles_found": "Puzzles with a play found",
}
# Columns never move, so those that came later are at the end.
LATER_FIGURES = {
    "plays": "Plays found",
    "steals": "Steals",
    "solved": "Puzzles solved",
    "no_way": "Puzzles solved with No way",
    "skipped": "Puzzles skipped",
    "untried": "Puzzles skipped without a try",
    "unfinished": "Goes left unfinished",
}
ON_THE_TRAIL = (
    "Trail region",
    "Next stage",
    "Next stage teaches",
    "Stages done",
    "Stages with one star",
    "Stages finished in this lesson",
)
OF_A_TICKET = ("Exit ticket question 1", "Exit ticket question 2", "Exit ticket group")
OF_A_CHECK = (
    "Class",
    "Pupil",
    "Unit",
    "Question",
    "Skill",
    "Before",
    "After",
    "Took both",
    "Found first time before",
    "Found first time after",
    "Simulated",
)
HEADINGS = (
    "Class",
    "Pupil",
    "Period",
    *FIGURES.values(),
    "Enough to tell",
    "Recurring slips",
    "Groups",
    "Simulated",
    *LATER_FIGURES.values(),
    "Plays found together",
    *ON_THE_TRAIL,
    *OF_A_TICKET,
)
