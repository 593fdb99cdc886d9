import pytest
from sqlalchemy import create_engine, inspect

from zeronine.store.migrate import migrate, revision_of, upgrade


def shape(url, make):
    engine = create_engine(url)
    with engine.begin() as db:
        make(db)
        found = inspect(db)
        tables = {
            name: (
                {
                    (each["name"], str(each["type"]), each["nullable"])
                    for each in found.get_columns(name)
                },
                found.get_pk_constraint(name),
                sorted(map(str, found.get_foreign_keys(name))),
                sorted(
                    (
                        each["name"],
                        each["column_names"],
                        each["unique"],
                        [*map(str, each.get("dialect_options", {}).values())],
                    )
                    for each in found.get_indexes(name)
                ),
                found.get_table_options(name) if engine.name == "sqlite" else None,
            )
            for name in found.get_table_names()
        }
        revision = revision_of(db)
    engine.dispose()
    return revision, tables


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_new_database_is_just_what_the_migrations_would_make(kind, request):
    def empty():
        if kind == "sqlite":
            return "sqlite://"
        return request.getfixturevalue("postgres").new_database().replace("://", "+psycopg://", 1)

    assert shape(empty(), migrate) == shape(empty(), upgrade)
