import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from models.cores import Cores


def test_a_lone_pass_stays_on_its_callers_thread():
    assert Cores(2).run(threading.current_thread, lambda: None) is threading.current_thread()


def test_passes_that_meet_queue_for_one_thread_a_core():
    cores, pairs = Cores(2), threading.Barrier(2, timeout=30)

    def crowded():
        pairs.wait()
        return threading.current_thread()

    def crowd():
        with ThreadPoolExecutor(8) as callers:
            return set(callers.map(lambda _: cores.run(lambda: None, crowded), range(8)))

    threads = cores.run(crowd, crowd)
    assert len(threads) == 2
    assert all(thread.name.startswith("pass") for thread in threads)


def test_a_failed_pass_reaches_its_caller_and_frees_the_cores():
    cores = Cores(1)
    with pytest.raises(ZeroDivisionError):
        cores.run(lambda: cores.run(lambda: None, lambda: 1 / 0), lambda: None)
    assert cores.run(lambda: 1, lambda: 1) == 1
