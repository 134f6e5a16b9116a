"""The rig itself: a failure here is not the product's."""

import json
import os

import pytest

from e2e.rig import HOSTS


def test_commands_have_a_network_of_their_own_with_no_route_out(lab):
    assert lab.run("readlink", "/proc/self/ns/net").stdout.strip() != os.readlink("/proc/self/ns/net")
    assert lab.run("cat", "/proc/net/route").stdout.splitlines()[1:] == []


@pytest.mark.parametrize("host", HOSTS)
def test_each_cli_plays_a_script(lab, host):
    done = lab.turn(host, "Multiply", [{"shell": "echo PRODUCT_$((6*7))"}, {"text": "It is 42."}])
    assert "It is 42." in done.stdout
    assert "PRODUCT_42" in json.dumps(lab.requests()[-1])
    assert len(lab.transcripts(host)) == 1
