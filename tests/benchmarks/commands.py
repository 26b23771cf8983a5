"""Each command as a new process, start-up included: `python -m tests.benchmarks.commands`.

The model is a loopback Messages server that answers at once. Commands whose time grows with a
class are in `tests.benchmarks.results`.
"""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from engine import files
from tests.support.cases import PATHS, case, strong
from tests.support.messages import Messages
from tests.support.serving import GREENROOM, environment, free_port, process
from tests.support.work import NOTE, WRITTEN

ROUNDS, MANY = 3, 100


class Commands:
    def __init__(self, data_dir, **settings):
        self.settings = {"data_dir": data_dir, **settings}
        self._runs = defaultdict(list)

    def __call__(self, command, *arguments, note="", typed="", **settings):
        words = [*GREENROOM, *command.split(), *map(str, arguments)]
        env = environment(**self.settings | settings)
        options = {"env": env, "input": typed, "text": True, "stdout": subprocess.DEVNULL}
        self.timed(f"{command}{note}", subprocess.run, words, check=True, **options)

    def timed(self, name, do, *arguments, **options):
        started, before = time.perf_counter(), os.times()
        do(*arguments, **options)
        cpu = sum(os.times()[2:4]) - sum(before[2:4])
        self._runs[name].append((time.perf_counter() - started, cpu))

    def serve(self, note, **settings):
        port, env = free_port(), environment(**self.settings | settings)
        words, started = [*GREENROOM, "serve", "--port", str(port)], time.perf_counter()
        with process(words, f"http://127.0.0.1:{port}/healthz", env=env, stdout=subprocess.DEVNULL):
            self._runs[f"serve, to its first answer{note}"].append((time.perf_counter() - started,))

    def print(self):
        for name, runs in self._runs.items():
            wall, *cpu = map(statistics.median, zip(*runs, strict=True))
            print(f"  {name:44}{wall:7.2f} s", *(f"  CPU {each:.2f} s" for each in cpu))


def measure(greenroom, folder):
    one, note, sheet = PATHS["wrong-parcels"], folder / "note.json", folder / "notes.csv"
    note.write_text(json.dumps(NOTE))
    sheet.write_text("note\n" + "".join(f"{WRITTEN} Bed {n}.\n" for n in range(MANY)))
    many = [folder / f"case-{number}.json" for number in range(MANY)]
    for path in many:
        path.write_text(json.dumps(files.dump(case("wrong-parcels")) | {"id": path.stem}))
    greenroom("import --examples --publish", note=", new database")
    for _ in range(ROUNDS):
        greenroom("--help")
        greenroom("check", one, note=", one case")
        greenroom("import", one, note=", one case")
        greenroom("export", "wrong-parcels")
        greenroom.serve(", with Claude")
        greenroom.serve(", embedded", anthropic_api_key="")
    greenroom("check --examples")
    greenroom("schema")
    greenroom("play", one, typed="\n".join([*strong(), "/end", ""]))
    greenroom("evaluate", note, "--field", f"note={WRITTEN}")
    greenroom("evaluate", note, "--csv", sheet, note=f", {MANY} rows")
    greenroom("check", *many, note=f", {MANY} cases")
    greenroom("import", *many, note=f", {MANY} cases")
    greenroom("export --format xlsx", "open-day")
    greenroom("sign-off", "stomach-pain", "--by", "Benchmark")
    greenroom("embed", "wrong-parcels")
    greenroom("results", "wrong-parcels")
    greenroom("invite", "admin@example.org")
    for command in ("workspace", "platform invite", "keys rotate"):
        greenroom(command)
    greenroom.print()


def main():
    print(f"{os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder, Messages() as messages:
        claude = {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": messages.url}
        measure(Commands(Path(folder, "data"), prepare_lines=False, **claude), Path(folder))


if __name__ == "__main__":
    main()
