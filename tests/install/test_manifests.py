import pytest

import thought_cycle
from support.installing import handlers, read_json
from thought_cycle._hooks._hosts import HOSTS
from thought_cycle._install._catalogue import CORE
from thought_cycle._install._hosts import PLUGIN


@pytest.mark.parametrize("folder", [".claude-plugin", ".codex-plugin"])
def test_the_plugin_has_the_packages_version_and_skills(repo, folder):
    manifest = read_json(repo / folder / "plugin.json")
    assert manifest["version"] == thought_cycle.__version__
    assert manifest["skills"] == [f"./{name}" for name in CORE]


def test_the_marketplace_names_each_plugin_as_its_manifests_do(repo):
    market = read_json(repo / ".claude-plugin/marketplace.json")
    assert [f"{plugin['name']}@{market['name']}" for plugin in market["plugins"]] == [
        PLUGIN,
        "thoughtloop@thought-cycle",
    ]
    for plugin in market["plugins"]:
        for folder in (".claude-plugin", ".codex-plugin"):
            assert read_json(repo / plugin["source"] / folder / "plugin.json")["name"] == plugin["name"]


@pytest.mark.parametrize("host", ["claude", "codex"])
def test_the_plugin_registers_the_events_that_the_hook_answers(repo, host):
    assert set(handlers(repo / "hooks/hooks.json")) == set(HOSTS[host].events)
