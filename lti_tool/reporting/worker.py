"""Running the outbox on Huey."""

import logging
import threading
from collections.abc import Callable

from huey import PostgresHuey, SqliteHuey
from huey.consumer import Consumer
from prometheus_client import Gauge
from sqlalchemy.exc import OperationalError

from config.settings import Settings
from lti_tool.reporting.outbox import Outbox
from lti_tool.store.database import Database, exclusively, private_file

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
# One LMS or LRS gets only some of its kind's: see `lanes`. A judge is mostly waited for.
THREADS = {
    "grade": 9,
    "statement": 6,
    "judging": 48,
    "course": 4,
    "clock": 4,
    "voicing": 4,
    "recount": 1,
    "calibration": 4,
}
CHORE_SECONDS = 3600
# However many requests nudge it meanwhile, one look serves them all.
_BETWEEN_SWEEPS = 0.25

# With a label it is absent, and not zero, in a process that runs no worker.
_HEARTBEAT = Gauge("greenroom_worker_heartbeat_seconds", "When it last ran.", ["loop"])


def _is_news(record: logging.LogRecord) -> bool:
    """While the database is away each thread would say so twice a second. The sweep says it."""
    return not (record.exc_info and type(record.exc_info[1]).__name__ == "OperationalError")


for _name in ("huey", "huey.consumer.Worker", "huey.consumer.Scheduler"):
    logging.getLogger(_name).addFilter(_is_news)


class _Embedded(Consumer):  # type: ignore[misc]
    def _set_signal_handlers(self) -> None:
        """Signals are the business of the process that it runs in."""


class Worker:
    """Each kind has a queue of its own, so that a silent LRS never holds up a grade."""

    def __init__(self, settings: Settings, database: Database, outbox: Outbox) -> None:
        self.outbox = outbox
        if database.is_sqlite:
            # Beside the database and not in it, so that polling never competes for its lock.
            file = str(private_file(settings.data_dir / "queue.db"))
            queues = [
                SqliteHuey(kind, filename=file, results=False, fsync=False) for kind in THREADS
            ]
        else:
            dsn = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
            # Two processes that create Huey's tables at the same moment would clash.
            with database.writing() as db:
                exclusively(db)
                # Blocking would take a connection for each thread, and PostgreSQL allows 100.
                queues = [
                    PostgresHuey(kind, dsn=dsn, results=False, blocking=False) for kind in THREADS
                ]
        self._tasks = {queue: queue.task(name="deliver")(self._deliver) for queue in queues}
        self._consumers: list[Consumer] = []
        self._stopped, self._nudged = threading.Event(), threading.Event()
        self.chores: list[Callable[[], object]] = []
        """Run at the start, and then each hour."""

    def nudge(self) -> None:
        """Says that something is owed. If this is lost, the sweep finds it."""
        if self._consumers:
            self._nudged.set()
        else:
            self._queue_what_is_due()

    def _queue_what_is_due(self) -> None:
        try:
            due = self.outbox.kinds_due()
            for queue, deliver in self._tasks.items():
                if queue.name in due and queue.pending_count() < THREADS[queue.name]:
                    deliver(queue.name)
        except Exception as error:
            log.warning("The queue could not be told: %s", type(error).__name__)

    def start(self) -> None:
        for queue in self._tasks:
            consumer = _Embedded(queue, workers=THREADS[queue.name], periodic=False, max_delay=0.5)
            consumer.start()
            self._consumers.append(consumer)
        threading.Thread(target=self._sweep, name="sweep", daemon=True).start()
        threading.Thread(target=self._do_chores, name="chores", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        self._nudged.set()
        for consumer in self._consumers:
            consumer.stop(graceful=True)
        for queue in self._tasks:
            queue.storage.close()

    def _deliver(self, kind: str) -> None:
        """Stopping waits for the sends under way, and not for all that is owed."""
        try:
            self.outbox.deliver_due(kind, self._stopped.is_set)
        except OperationalError as error:
            log.warning("Delivering a %s was cut short: %s", kind, type(error.orig).__name__)

    def _do_chores(self) -> None:
        while not self._stopped.is_set():
            for chore in self.chores:
                try:
                    chore()
                except Exception:
                    log.exception("A chore failed")
            self._stopped.wait(CHORE_SECONDS)

    def _sweep(self) -> None:
        """Huey drops the task of a worker that is killed, and retries wait in the rows."""
        while not self._stopped.is_set():
            self._nudged.clear()
            self._queue_what_is_due()
            _HEARTBEAT.labels("sweep").set_to_current_time()
            self._stopped.wait(_BETWEEN_SWEEPS)
            self._nudged.wait(SWEEP_SECONDS)
