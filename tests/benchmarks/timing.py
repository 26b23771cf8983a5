"""Collecting times, and printing each beside a floor from the same run."""

import statistics
import time
from collections import defaultdict


def p95(samples):
    return statistics.quantiles(samples, n=20)[-1] if len(samples) > 1 else samples[0]


class Times:
    def __init__(self):
        self.samples = defaultdict(list)

    def __call__(self, name, do, *arguments, **options):
        started = time.perf_counter()
        answer = do(*arguments, **options)
        self.samples[name].append((time.perf_counter() - started) * 1000)
        return answer

    def print(self, floor):
        unit = statistics.median(self.samples[floor])
        for name, samples in self.samples.items():
            median, slow = statistics.median(samples), p95(samples)
            print(f"  {name:44}{median:7.1f} ms   p95 {slow:6.1f} ms   {median / unit:5.1f}x")
