"""A program written against the last release keeps working."""

import json
from pathlib import Path

import pytest

from support.public_surface import surface

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def today():
    return surface()


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_name_still_takes_its_arguments(name, today):
    assert name in today
    before, now = RELEASED[name], today[name]
    positional = [[one.rstrip("=") for one in each if one[0] != "*"] for each in (before, now)]
    assert positional[1][: len(positional[0])] == positional[0], "positional arguments must keep their order"
    assert {one.strip("* =") for one in before} <= {one.strip("* =") for one in now}
    required = [{one.strip("* ") for one in each if one[-1] != "="} for each in (before, now)]
    assert required[1] <= required[0], "a new argument needs a default"
