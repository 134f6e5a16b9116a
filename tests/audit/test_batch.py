import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.sessions import CLEAN, FALSE_CLAIM, HIDDEN, write
from thought_cycle import audit


@pytest.fixture
def logs():
    for number in range(6):
        write(Path(f"logs/{number}.jsonl"), *[CLEAN, HIDDEN, FALSE_CLAIM][number % 3 :])
    Path("logs/stray.json").write_text("{}")
    return Path("logs")


def test_the_library_returns_what_the_command_prints(cli, logs):
    report = audit(logs)
    assert report == json.loads(cli("audit", logs, "--format", "json").stdout)
    assert (report["summary"]["turns"], report["summary"]["flagged_turns"]) == (12, 10)
    assert [Path(file["path"]).name for file in report["unreadable"]] == ["stray.json"]


def test_threads_give_the_same_report(logs):
    with ThreadPoolExecutor(3) as executor:
        assert audit([logs], executor=executor) == audit([logs])


def test_a_dask_cluster_gives_the_same_report(logs):
    from distributed import Client, LocalCluster

    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")
    with cluster, Client(cluster) as client:
        assert audit(logs, executor=client.get_executor(pure=False)) == audit(logs)
        assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values()) == 7
