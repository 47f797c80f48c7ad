"""Workers, both forked as on Linux and spawned as on Windows and macOS."""

import multiprocessing
import os
import time
from functools import partial

import pytest

from rulepress.model.finding import RulepressError
from rulepress.model.output import Output
from rulepress.paper.jobs import Job
from rulepress.publish import workers
from rulepress.publish.cache import Cache

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.fixture(params=[method for method in ("fork", "spawn") if method in multiprocessing.get_all_start_methods()])
def run(request, monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "start_method", lambda: request.param)
    monkeypatch.setattr(workers, "SPAWN_SECONDS", 0)
    return lambda calls: workers.run_jobs(
        [Job(str(number), f"job {number}", call) for number, call in enumerate(calls)], Cache(tmp_path), 2
    )


def giving(data):
    return partial(list, [Output("file", "cards", data)])


def test_every_job_is_run_once(run):
    results = [(index, entries[0].read()) for index, entries in run(giving(b"%d" % number) for number in range(9))]
    assert sorted(results) == [(number, b"%d" % number) for number in range(9)]


def test_a_dead_worker_is_an_error_that_names_its_job(run):
    with pytest.raises(RulepressError, match="a worker died while making job 1"):
        list(run([partial(time.sleep, 60), partial(os._exit, 1)]))
    assert multiprocessing.active_children() == []


def test_a_jobs_own_error_reaches_the_caller(run):
    with pytest.raises(ValueError, match="invalid literal"):
        list(run([giving(b""), partial(int, "x")]))


def test_stopping_early_ends_the_workers(run):
    results = run([giving(b"quick"), partial(time.sleep, 60)])
    next(results)
    results.close()
    assert multiprocessing.active_children() == []
