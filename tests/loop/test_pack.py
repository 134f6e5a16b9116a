import json
import re
import shlex

import pytest

import thought_cycle
import thoughtloop
from thought_cycle._cli import build_parser
from thoughtloop._evals._observe import observe
from thoughtloop._layout import SKILLS, STAGE_SKILLS, STAGES

PACK = thoughtloop.pack_folder()
ORCHESTRATOR = PACK / "skills/thoughtloop"
GRAPH = json.loads((ORCHESTRATOR / "references/graph.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("skill", SKILLS)
def test_the_reference_validator_accepts_each_skill(skill):
    skills_ref = pytest.importorskip("skills_ref")
    assert skills_ref.validate(PACK / "skills" / skill) == []


def test_the_plugin_has_the_version_of_the_package():
    assert json.loads((PACK / ".claude-plugin/plugin.json").read_bytes())["version"] == thought_cycle.__version__


def test_only_claude_gets_the_key_and_only_for_stage_skills():
    plain, claude = thoughtloop.skill_files("codex"), thoughtloop.skill_files("claude")
    changed = [path for path in plain if plain[path] != claude[path]]
    assert changed == sorted(f"{skill}/SKILL.md" for skill in STAGE_SKILLS)
    assert all(b"\ndisable-model-invocation: true" in claude[path].split(b"\n---")[0] for path in changed)


def test_the_code_knows_the_stages_of_the_graph():
    assert set(STAGES) == set(GRAPH["nodes"]) - {GRAPH["start"], GRAPH["end"]}


@pytest.mark.parametrize("example", ["coding", "research", "writing"])
def test_each_example_follows_the_graph(example):
    seen = observe((ORCHESTRATOR / f"examples/{example}.md").read_text(encoding="utf-8"), "task", exited_well=True)
    assert seen.whole_route
    assert seen.verdict
    path = ["task", *" ".join(seen.route).replace("correct", "judge correct").split()]
    path += ["report"] if path[-1] == "correct" else ["judge", "report"]
    assert [step for step in zip(path, path[1:]) if step[1] not in GRAPH["nodes"][step[0]]["next"]] == []


def test_every_command_that_a_skill_names_is_accepted():
    pages = "\n".join(path.read_text(encoding="utf-8") for path in PACK.glob("skills/**/*.md"))
    commands = [shlex.split(line.split(" <<")[0]) for line in re.findall(r"thought-cycle ([a-z][^`\n]*)", pages)]
    assert {words[0] for words in commands} == {"compare", "mark", "restore"}
    for words in commands:
        build_parser(words[0]).parse_args(words)
