"""Queries for what is shown of groups: one's page with its results, and the list of a person's own."""

from sqlalchemy import ColumnElement, Connection, Select, func, select

from hanpan.store import groups, results, schema, summaries
from hanpan.store.schema import group_tables, seats, tables
from hanpan.table import limits
from hanpan.table.groups import Group, GroupView, ListedGroup
from hanpan.table.standings import PastGame, Standings, past_game, standings
from hanpan.table.time_control import DAY


def page(connection: Connection, link: str, person_id: str | None) -> GroupView:
    group = groups.visit(connection, link, person_id).group
    unfinished = tables.c.id.in_(_table_ids(group)) & (tables.c.status != "over")
    found = summaries.listed(connection, unfinished, limits.MAX_LISTED_GROUP_TABLES, tables.c.status != "waiting")
    return group.seen_by(person_id, [each.seen_by(person_id or "") for each in found], _count(connection, group, None))


def count_games(connection: Connection, link: str, person_id: str | None, game: str | None) -> int:
    """How many games the standings have."""
    return min(_count(connection, groups.visit(connection, link, person_id).group, game), limits.MAX_GROUP_GAMES)


def group_standings(connection: Connection, link: str, person_id: str | None, game: str | None) -> Standings:
    group = groups.visit(connection, link, person_id).group
    ids = _latest(connection, group, game, 0, limits.MAX_GROUP_GAMES)
    return standings(group, results.outcomes(connection, ids), person_id)


def past_games(connection: Connection, link: str, person_id: str | None, game: str | None, skip: int) -> list[PastGame]:
    """A table has its chat, so only members are led there."""
    found = groups.visit(connection, link, person_id)
    ids = _latest(connection, found.group, game, skip, limits.PAST_GAMES_A_PAGE)
    stored = set(connection.scalars(select(tables.c.id).where(tables.c.id.in_(ids)))) if found.is_member else set()
    return [past_game(outcome, outcome.id in stored) for outcome in results.outcomes(connection, ids)]


def of_person(connection: Connection, person_id: str, now: float) -> list[ListedGroup]:
    mine = groups.of_person(connection, person_id)
    calling = {group.id: me for group in mine if (me := group.member(person_id)) and me.is_called}
    if not calling:
        return [{**group.title(), "call": None} for group in mine]
    has_open_seat = _has_seat(seats.c.person_id.is_(None) & seats.c.bot.is_(None))
    is_recent = tables.c.updated_at > now - limits.GROUP_CALL_DAYS * DAY
    is_set_up_by_me = select(schema.names.c.table_id).filter_by(table_id=tables.c.id, number=0, person_id=person_id)
    query = (
        select(group_tables.c.group_id, tables.c.id)
        .join(tables, tables.c.id == group_tables.c.table_id)
        .where(group_tables.c.group_id.in_(calling), tables.c.status == "waiting", is_recent, has_open_seat)
        .where(~_has_seat(seats.c.person_id == person_id), ~is_set_up_by_me.exists())
    )
    latest = {row.group_id: row.id for row in connection.execute(query.order_by(group_tables.c.number))}
    found = summaries.listed(connection, tables.c.id.in_(latest.values()), len(latest)) if latest else []
    calls = {summary.id: summary.seen_by(person_id) for summary in found}
    return [{**group.title(), "call": calls.get(latest.get(group.id, ""))} for group in mine]


def _has_seat(which: ColumnElement[bool]) -> ColumnElement[bool]:
    return select(seats.c.seat).where(seats.c.table_id == tables.c.id, which).exists()


def _table_ids(group: Group) -> Select[str]:
    return select(group_tables.c.table_id).where(group_tables.c.group_id == group.id)


def _with_result(group: Group, game: str | None) -> list[ColumnElement[bool]]:
    return [schema.results.c.id.in_(_table_ids(group)), *([schema.results.c.game == game] if game else [])]


def _count(connection: Connection, group: Group, game: str | None) -> int:
    return connection.execute(select(func.count()).where(*_with_result(group, game))).scalar_one()


def _latest(connection: Connection, group: Group, game: str | None, skip: int, most: int) -> list[str]:
    """The ids of the group's results, latest first."""
    result = schema.results.c
    query = select(result.id).where(*_with_result(group, game)).order_by(result.finished_at.desc(), result.id.desc())
    return list(connection.scalars(query.offset(skip).limit(most)))
