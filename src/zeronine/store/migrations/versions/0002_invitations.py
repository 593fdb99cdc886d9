"""Join codes, and who is connected to which table."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "codes",
        sa.Column("table_id", sa.Text, table, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("codes_by_code", "codes", ["code"], unique=True)
    op.create_table(
        "sightings",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("holder", sa.Text, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
    )
