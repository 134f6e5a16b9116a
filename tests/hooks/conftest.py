import json
from pathlib import Path

import pytest

from support import agents


@pytest.fixture(params=agents.ALL, ids=lambda kind: kind.host)
def agent(request, tmp_path):
    return request.param(tmp_path)


@pytest.fixture
def claude(tmp_path):
    return agents.Claude(tmp_path)


@pytest.fixture
def configure(home):
    def write(scope="project", **values):
        path = Path(".thought-cycle.json") if scope == "project" else home / ".config/thought-cycle/settings.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")
        return path

    return write
