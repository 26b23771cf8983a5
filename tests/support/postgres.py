"""A throwaway PostgreSQL cluster on loopback."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from uuid import uuid4

import psycopg

from tests.support.serving import free_port, missing


class Cluster:
    """With fsync off. That loses nothing when PostgreSQL dies, only when the machine does."""

    def __init__(self):
        places = [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]]
        if not (initdb := shutil.which("initdb", path=os.pathsep.join(places))):
            missing("PostgreSQL", "`apt install postgresql`, or `brew install postgresql`")
        self._programs, self._port = Path(initdb).parent, free_port()
        # PostgreSQL will not run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self.url = f"postgresql://greenroom@127.0.0.1:{self._port}"

    def __enter__(self):
        self._folder = tempfile.mkdtemp()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "-U", "greenroom", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *error):
        if Path(self._folder, "db", "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -F"
        self._run("pg_ctl", "-o", options, "-l", f"{self._folder}/log", "-w", "start")

    def crash(self):
        """No transaction is finished and no checkpoint written, so the next start must recover."""
        self._run("pg_ctl", "-m", "immediate", "stop")

    @property
    def log(self):
        return Path(self._folder, "log").read_text()

    def create(self, like="template1"):
        """The address of a new database, which is a copy of another."""
        name = f"test_{uuid4().hex}"
        self._execute(f"create database {name} template {_name(like)} strategy file_copy")
        return f"{self.url}/{name}"

    def drop(self, url):
        self._execute(f"drop database {_name(url)} with (force)")

    def _execute(self, statement):
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", f"{self._folder}/db", *arguments]
        options = {"user": self._user, "cwd": self._folder, "stdout": subprocess.DEVNULL}
        subprocess.run(command, check=True, **options)


def _name(url):
    return url.rpartition("/")[2]
