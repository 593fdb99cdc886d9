"""Each turn's facts and slips, in columns that SQL can gather."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_NEXT = sa.text("SELECT id, details FROM turns WHERE id > :last ORDER BY id LIMIT 2000")
_FILL = sa.text("UPDATE turns SET facts = :facts, slips = :slips WHERE id = :id")


def upgrade() -> None:
    op.add_column("turns", sa.Column("facts", sa.Text))
    op.add_column("turns", sa.Column("slips", sa.Text))
    connection, last = op.get_bind(), -1
    while rows := connection.execute(_NEXT, {"last": last}).all():
        connection.execute(_FILL, [{"id": row.id, **_columns(row.details)} for row in rows])
        last = rows[-1].id
    tallied = ["id", "lesson_id", "game", "kind", "found", "best", "hints", "facts", "slips"]
    op.drop_index("turns_by_learner", "turns")
    op.create_index("turns_by_learner", "turns", ["learner_id", "at", *tallied])


def _columns(stored: str) -> dict[str, str | None]:
    details = json.loads(stored)
    slips = {each["slip"] for each in details["wrong"] if each["slip"]}
    return {
        "facts": " ".join(f"{sign},{x},{y}" for sign, x, y in details["facts"]) or None,
        "slips": ",".join(sorted(slips)) or None,
    }
