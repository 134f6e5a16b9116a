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


@pytest.fixture
def resumed():
    """A session of two turns, and a copy that goes on for a third."""
    turns = [{**work, "time": f"2026-03-02T09:3{at}:00.250Z"} for at, work in enumerate([FALSE_CLAIM, CLEAN, CLEAN])]
    return write(Path("first.jsonl"), *turns[:2]), write(Path("resumed.jsonl"), *turns)


def test_the_json_keeps_a_copied_turn_whole_and_marks_it(cli, resumed):
    report = audit(resumed)
    assert report == json.loads(cli("audit", *resumed, "--format", "json").stdout)
    first, second = report["sessions"]
    assert [turn["copy"] for turn in first["turns"] + second["turns"]] == [True, True, False, False, False]
    assert first["turns"] == [{**turn, "copy": True} for turn in audit(resumed[0])["sessions"][0]["turns"]]
    assert first["turns"][0]["findings"]
    assert report["summary"] == audit(resumed[1])["summary"]


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_a_report_for_people_shows_a_copied_turn_once(cli, resumed, form):
    both, alone = (cli("audit", *files, "--format", form, "--fail-over", "0.5") for files in (resumed, resumed[1:]))
    assert "1 of 3 turns flagged in 1 session" in both.stdout
    assert (both.returncode, both.stdout) == (1, alone.stdout)
