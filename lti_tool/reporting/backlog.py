"""What the outbox holds, for Prometheus. It is read from the database at each scrape."""

from collections.abc import Iterator

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

from config.settings import Settings
from lti_tool.reporting.lrs import StatementSender
from lti_tool.reporting.worker import THREADS
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Delivery


class Backlog(Collector):
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._with_lrs = StatementSender(database, settings).workspaces

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            with self._database.reading() as db:
                gauges = self._gauges(db)
        except SQLAlchemyError:
            gauges = []
        yield GaugeMetricFamily("greenroom_database_up", "1 if it answered.", int(bool(gauges)))
        yield from gauges

    def _gauges(self, db: Session) -> list[GaugeMetricFamily]:
        gauges = waiting, failing, refused, oldest = [
            GaugeMetricFamily(f"greenroom_outbox_{name}", meaning, labels=["kind"])
            for name, meaning in (
                ("waiting", "Deliveries that are due, or that will be tried again."),
                ("failing", "Those of them whose last try failed."),
                ("refused", "Deliveries that wait for a person."),
                ("oldest_seconds", "How long the longest-waiting delivery has been owed."),
            )
        ]
        at, with_lrs = now(), self._with_lrs(db)
        for kind in THREADS:
            which: list[ColumnElement[bool]] = [Delivery.kind == kind]
            # Statements are kept for an LRS that may never be set, and those are no backlog.
            if kind == "statement" and with_lrs is not None:
                if not with_lrs:
                    continue
                which.append(Delivery.workspace_id.in_(with_lrs))
            owed = select(func.count(), func.count(Delivery.problem), func.min(Delivery.owed_at))
            count, failed, since = db.execute(
                owed.where(*which, Delivery.state == "owed", Delivery.owed_at <= at)
            ).one()
            stuck = select(func.count()).where(*which, Delivery.state == "refused")
            waiting.add_metric([kind], count)
            failing.add_metric([kind], failed)
            refused.add_metric([kind], db.scalars(stuck).one())
            oldest.add_metric([kind], (at - since).total_seconds() if since else 0)
        return gauges
