"""Until when each device counts as present. Only servers that share PostgreSQL need these."""

from collections.abc import Collection

from sqlalchemy import Connection, Double, Text, bindparam, delete, func, select
from sqlalchemy.dialects.postgresql import ARRAY, insert

from zeronine.store.schema import sightings


def note(connection: Connection, devices: Collection[tuple[str, str]], until: float) -> None:
    # One order for every server, so that their transactions cannot deadlock.
    table_ids, holders = zip(*sorted(devices), strict=True)
    rows = select(
        func.unnest(bindparam("tables", list(table_ids), ARRAY(Text))),
        func.unnest(bindparam("holders", list(holders), ARRAY(Text))),
        bindparam("seen", until, Double),
    )
    statement = insert(sightings).from_select(["table_id", "holder", "until"], rows)
    connection.execute(
        statement.on_conflict_do_update(
            index_elements=["table_id", "holder"], set_={"until": statement.excluded.until}
        )
    )


def at(connection: Connection, table_ids: Collection[str]) -> dict[tuple[str, str], float]:
    rows = connection.execute(select(sightings).where(sightings.c.table_id.in_(table_ids)))
    return {(row.table_id, row.holder): row.until for row in rows}


def expire(connection: Connection, cutoff: float) -> None:
    connection.execute(delete(sightings).where(sightings.c.until < cutoff))
