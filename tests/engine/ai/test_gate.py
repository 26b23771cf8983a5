import threading
import time
from concurrent.futures import ThreadPoolExecutor

from engine.ai.claude.gate import Gate


def test_the_lowest_rank_goes_first_and_one_who_gives_up_blocks_nobody():
    gate, order, all_wait = Gate(), [], threading.Barrier(5)
    gate.shut(2)

    def enter(rank):
        if gate.enter(rank, time.monotonic() + (1.5 if rank == 0 else 30), all_wait.wait):
            order.append(rank)

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(enter, [3, 0, 4, 1, 2]))
    assert order == [1, 2, 3, 4]
