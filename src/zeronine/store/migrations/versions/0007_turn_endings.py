"""Whether a turn or puzzle was skipped or left unfinished, in a column that SQL can count."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("turns", sa.Column("ending", sa.Text, nullable=False, server_default=""))
    tallied = ["id", "lesson_id", "game", "kind", "found", "best", "hints", "facts", "slips"]
    op.drop_index("turns_by_learner", "turns")
    op.create_index("turns_by_learner", "turns", ["learner_id", "at", *tallied, "ending"])
