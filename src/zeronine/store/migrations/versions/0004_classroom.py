"""Teachers, their classes and pupils, and lessons."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _key(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, primary_key=True)


def _child_of(parent: str, name: str, *, primary_key: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, key, primary_key=primary_key, nullable=False)


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _only(condition: str) -> dict[str, Any]:
    return dict.fromkeys(("sqlite_where", "postgresql_where"), sa.text(condition))


def upgrade() -> None:
    op.add_column("turns", sa.Column("lesson_id", sa.Text))
    op.create_index("turns_by_lesson", "turns", ["lesson_id"], **_only("lesson_id IS NOT NULL"))
    op.create_table(
        "sitters",
        _child_of("tables", "table_id", primary_key=True),
        _key("learner_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("sitters_by_learner", "sitters", ["learner_id"])
    _teachers_and_classes()
    _pupils()
    _lessons()


def _teachers_and_classes() -> None:
    op.create_table(
        "teachers",
        _key("id"),
        *_required(name=sa.Text, name_key=sa.Text, password=sa.Text, touched_at=sa.Double),
    )
    op.create_index("teachers_by_name", "teachers", ["name_key"], unique=True)
    op.create_table(
        "sign_ins", _key("holder"), _child_of("teachers", "teacher_id"), *_required(until=sa.Double)
    )
    op.create_table(
        "classes",
        _key("id"),
        _child_of("teachers", "teacher_id"),
        *_required(name=sa.Text, station=sa.Text, simulated=sa.Boolean, touched_at=sa.Double),
    )
    op.create_index("classes_by_teacher", "classes", ["teacher_id"])
    op.create_index("classes_by_station", "classes", ["station"], unique=True)


def _pupils() -> None:
    op.create_table(
        "pupils",
        _child_of("learners", "id", primary_key=True),
        _child_of("classes", "class_id"),
        sa.Column("listed_as", sa.Text),
        *_required(name=sa.Text, settings=sa.Text),
    )
    op.create_index("pupils_by_class", "pupils", ["class_id"])
    op.create_table(
        "kept_apart",
        _child_of("pupils", "one", primary_key=True),
        _child_of("pupils", "other", primary_key=True),
    )
    op.create_table(
        "cards", _key("holder"), _child_of("pupils", "pupil_id"), *_required(made_at=sa.Double)
    )
    op.create_index("cards_by_pupil", "cards", ["pupil_id"])
    op.create_table(
        "pupil_devices",
        _key("holder"),
        _child_of("pupils", "pupil_id", primary_key=True),
        sa.Column("lesson_id", sa.Text),
        *_required(way=sa.Text, since=sa.Double),
    )
    op.create_index("pupil_devices_by_pupil", "pupil_devices", ["pupil_id"])


def _lessons() -> None:
    op.create_table(
        "lessons",
        _key("id"),
        _child_of("classes", "class_id"),
        sa.Column("code", sa.Text),
        sa.Column("ended_at", sa.Double),
        *_required(version=sa.Integer, started_at=sa.Double, touched_at=sa.Double, body=sa.Text),
    )
    op.create_index("lessons_by_class", "lessons", ["class_id", "started_at"])
    op.create_index("lessons_by_code", "lessons", ["code"], unique=True)
    op.create_index(
        "one_live_lesson", "lessons", ["class_id"], unique=True, **_only("ended_at IS NULL")
    )
    op.create_table(
        "proposals",
        _child_of("lessons", "lesson_id", primary_key=True),
        _child_of("pupils", "pupil_id", primary_key=True),
        *_required(prompt=sa.Text, body=sa.Text),
    )
