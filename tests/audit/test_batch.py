import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.sessions import CLEAN, FALSE_CLAIM, HIDDEN, write
from thought_cycle import audit
from thought_cycle._audit import _pieces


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-be"])
def test_records_read_in_pieces_give_the_same_report(monkeypatch, encoding):
    rows = [json.dumps(HIDDEN), "{broken", '{"role": "user", "content": "stray"}', json.dumps(CLEAN)]
    Path("records.jsonl").write_text("\n".join(rows * 20), encoding=encoding)
    whole = audit("records.jsonl")
    assert (whole["summary"]["turns"], whole["summary"]["skipped_records"]) == (40, 40)
    monkeypatch.setattr(_pieces, "_LARGE_BYTES", 0)
    monkeypatch.setattr(_pieces, "_PIECE_BYTES", 500)
    assert audit("records.jsonl") == whole


def test_a_large_file_of_records_is_not_held_whole():
    row = json.dumps({"prompt": "word " * 4000, "thinking": "", "response": "Yes."}) + "\n"
    Path("records.jsonl").write_text(row * 2000)
    tracemalloc.start()
    try:
        assert audit("records.jsonl")["summary"]["turns"] == 2000
        assert tracemalloc.get_traced_memory()[1] < len(row) * 2000 / 2
    finally:
        tracemalloc.stop()
