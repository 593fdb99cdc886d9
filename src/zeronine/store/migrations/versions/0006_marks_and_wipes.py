"""What is counting down to being deleted, the wipes that are owed, and where turns came from."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "marks",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("stamp", sa.Double, nullable=False),
        sa.Column("days_left", sa.Integer, nullable=False),
        sa.Column("counted_at", sa.Double, nullable=False),
    )
    op.create_table("wipes", sa.Column("id", sa.Text, primary_key=True))
    op.add_column("pupil_devices", sa.Column("visit_id", sa.Text))
    distinct = "way || '-' || substr(holder, 1, 8) || substr(pupil_id, 1, 8)"
    op.execute(f"UPDATE pupil_devices SET visit_id = {distinct}")
    for name in ("visit_id", "table_id", "came_back"):
        op.add_column("turns", sa.Column(name, sa.Text))
    op.create_table(
        "mix_ups",
        sa.Column("visit_id", sa.Text, primary_key=True),
        sa.Column(
            "pupil_id", sa.Text, sa.ForeignKey("pupils.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("holder", sa.Text),
        sa.Column("next_pupil", sa.Text, sa.ForeignKey("pupils.id", ondelete="SET NULL")),
        sa.Column("raised", sa.Boolean, nullable=False),
    )
