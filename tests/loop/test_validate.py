import json
import shutil

import pytest

import thoughtloop

VERIFY = "skills/verify/SKILL.md"
POLICY = "skills/verify/agents/openai.yaml"
MAIN = "skills/thoughtloop/SKILL.md"
GRAPH = "skills/thoughtloop/references/graph.json"
CONTRACTS = "skills/thoughtloop/references/contracts.md"
CLAUDE, CODEX = ".claude-plugin/plugin.json", ".codex-plugin/plugin.json"
LICENSE = "license: MIT"


@pytest.fixture
def pack(tmp_path):
    for folder in ("skills", ".claude-plugin", ".codex-plugin"):
        shutil.copytree(thoughtloop.pack_folder() / folder, tmp_path / folder)
    return tmp_path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def problems(pack):
    return "\n".join(map(str, thoughtloop.validate(pack)))


EDITS = {
    "no front matter": (VERIFY, "---\n", "", "front-matter: must start with front matter"),
    "not yaml": (VERIFY, LICENSE, "just words", "front-matter: line 4 is not `key: value`"),
    "unquoted colon": (VERIFY, "by name,", "by name:", "front-matter: line 3 has a value that must be put in quotes"),
    "flow list": (VERIFY, LICENSE, "allowed-tools: [Bash]", "front-matter: line 4 has a value that must be put in"),
    "dash": (VERIFY, LICENSE, "license: - MIT", "front-matter: line 4 has a value that must be put in quotes"),
    "bad escape": (VERIFY, LICENSE, r'license: "C:\Users"', "front-matter: line 4 has a backslash in double quotes"),
    "ragged": (VERIFY, LICENSE, "metadata:\n    a: b\n  c: d", "front-matter: line 6 is not indented like"),
    "repeated key": (VERIFY, LICENSE, "name: verify", "front-matter: line 4 repeats name"),
    "host's key": (VERIFY, LICENSE, "disable-model-invocation: true", "front-matter: the Agent Skills format has no"),
    "other name": (VERIFY, "name: verify", "name: check", "front-matter: name must match the folder's name"),
    "no description": (VERIFY, "description:", "compatibility:", "front-matter: description is missing"),
    "long description": (VERIFY, "Use only", "x" * 1024, "front-matter: description is longer than 1024"),
    "long body": (VERIFY, "# Verify", "word " * 500, "length: has 9"),
    "stage starts itself": (POLICY, "false", "true", "invocation-policy: policy.allow_implicit_invocation must be f"),
    "policy as text": (POLICY, "false", '"false"', "invocation-policy: policy.allow_implicit_invocation must be false"),
    "policy misplaced": (POLICY, "policy:\n", "", "invocation-policy: policy.allow_implicit_invocation must be false"),
    "orchestrator waits": ("skills/thoughtloop/agents/openai.yaml", "true", "false", "invocation-policy: policy.allow"),
    "dead link": (
        MAIN,
        "(examples/coding.md)",
        "(examples/Coding.md)",
        'reference: "examples/Coding.md" is not a file',
    ),
    "dead link in a reference": (CONTRACTS, "# Contracts", "[a](gone.md#b)", 'reference: "gone.md" is not a file'),
    "link to a sibling": (VERIFY, "# Verify", "[a](../review/SKILL.md)", 'reference: "../review/SKILL.md" is outside'),
    "manifest not json": (CLAUDE, "{", "", "manifest: not valid JSON"),
    "manifest name": (CODEX, '"thoughtloop"', '"loop"', "manifest: name must be thoughtloop"),
    "manifest version": (CLAUDE, '"version": "', '"version": "v', "manifest: version must have the form"),
    "versions differ": (CODEX, '"version": "', '"version": "9', "manifest: version differs"),
    "manifest description": (CLAUDE, '"description"', '"about"', "manifest: description is missing"),
    "manifest skills": (CODEX, "./skills/", "./other/", "manifest: skills must be"),
    "graph not json": (GRAPH, "{", "", "graph: not valid JSON"),
    "graph version": (GRAPH, '"version": 1', '"version": 2', 'graph: needs "version": 1'),
    "no judgment": (GRAPH, '"judgment": "judge"', '"judgment": []', 'graph: "judgment" must be the name of a node'),
    "contract undescribed": (CONTRACTS, "## Evidence", "Evidence", "contract: evidence has no section"),
    "contract unused": (CONTRACTS, "## Work", "## Mood\n## Work", "contract: no node produces or consumes mood"),
}


@pytest.mark.parametrize(("path", "old", "new", "expected"), EDITS.values(), ids=EDITS)
def test_a_broken_file_is_named_with_its_rule(pack, path, old, new, expected):
    edit(pack / path, old, new)
    assert f"{path}: {expected}" in problems(pack)


GRAPH_EDITS = {
    "bad kind": ("review", "kind", "stage", 'graph: "kind" of review must be'),
    "bad contracts": ("review", "consumes", "work", 'graph: "consumes" of review must be a list'),
    "bad edges": ("review", "next", ["judge"], 'graph: "next" of review must be an object'),
    "edge to nowhere": ("review", "next", {"ship": ""}, "graph: review leads to ship, which is not a node"),
    "node without skill": ("execute", "kind", "skill", "graph: the node execute has no skill folder"),
    "skill without node": ("review", "kind", "operation", "graph: the folder review has no node"),
    "unreachable": ("verify", "next", {"judge": ""}, "unreachable: no route leads from task to review"),
    "dead end": ("review", "next", {}, "unjudged-route: no route leads from review to report"),
    "endless loop": ("review", "next", {"review": ""}, "unjudged-route: no route leads from review to report"),
    "short cut": ("execute", "next", {"verify": "", "handoff": ""}, "to report without passing judge"),
    "not consumed": ("judge", "consumes", ["evidence"], "contract: no node consumes findings"),
    "not produced": ("review", "produces", [], "contract: judge consumes findings, which no node before it"),
    "produced too late": ("decide", "consumes", ["options", "state"], "contract: decide consumes state, which no"),
}


@pytest.mark.parametrize(("node", "key", "value", "expected"), GRAPH_EDITS.values(), ids=GRAPH_EDITS)
def test_a_broken_graph_is_found(pack, node, key, value, expected):
    graph = json.loads((pack / GRAPH).read_bytes())
    graph["nodes"][node][key] = value
    (pack / GRAPH).write_text(json.dumps(graph))
    assert expected in problems(pack)


@pytest.mark.parametrize("path", [VERIFY, POLICY, GRAPH, CONTRACTS, CLAUDE, CODEX])
def test_a_missing_file_is_found(pack, path):
    (pack / path).unlink()
    assert any(found.path == path and "cannot be read" in found.message for found in thoughtloop.validate(pack))


def test_a_renamed_skill_is_missed_and_its_new_name_checked(pack):
    edit(pack / VERIFY, "name: verify", "name: Check_It")
    (pack / "skills/verify").rename(pack / "skills/Check_It")
    assert "skills/verify: missing-skill" in problems(pack)
    assert "name may hold only lowercase letters" in problems(pack)


def test_a_reference_that_nothing_links_to_is_found(pack):
    (pack / "skills/thoughtloop/references/old.md").write_text("Old")
    assert (
        problems(pack) == "skills/thoughtloop/references/old.md: reference: "
        "neither SKILL.md nor a page it links to has a link to this file"
    )


VALID_EDITS = {
    "quoted": (VERIFY, LICENSE, 'compatibility: "Needs: a \\"shell\\"" # why'),
    "block": (VERIFY, LICENSE, "compatibility: >-\n  Needs: a shell\n\n  and git"),
    "wrapped": (VERIFY, LICENSE, "compatibility: Needs a shell\n  and git"),
    "on the next line": (VERIFY, "description: ", "description:\n  "),
    "block with a remark": (VERIFY, LICENSE, "compatibility: |2 # why\n  Needs a shell"),
    "space after the dashes": (VERIFY, "---\n", "--- \n"),
    "capital": (POLICY, "false", "False"),
    "metadata": (VERIFY, LICENSE, "# note\nmetadata: # ours\n  team: tools"),
    "list": (POLICY, "policy:", "dependencies:\n  tools:\n    - type: mcp\n      value: a\n    - type: cli\npolicy:"),
    "links that are not files": (
        VERIFY,
        "# Verify",
        "[a](https://example.com) [b](#report) `[c](d)`\n```\n[e](f)\n```",
    ),
}


@pytest.mark.parametrize(("path", "old", "new"), VALID_EDITS.values(), ids=VALID_EDITS)
def test_other_valid_forms_pass(pack, path, old, new):
    edit(pack / path, old, new)
    assert problems(pack) == ""


def test_windows_line_ends_pass(pack):
    for path in filter(lambda path: path.is_file(), pack.rglob("*")):
        path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode())
    assert problems(pack) == ""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_encoding_is_a_fault_only_where_a_host_parses_the_file(pack, encoding):
    for path in (VERIFY, POLICY, CODEX, GRAPH, CONTRACTS):
        (pack / path).write_bytes((pack / path).read_text(encoding="utf-8").encode(encoding))
    assert [(found.path, found.rule) for found in thoughtloop.validate(pack)] == [
        (path, "encoding") for path in (VERIFY, POLICY, CODEX)
    ]


def test_the_command_tells_valid_from_invalid_from_no_pack(cli, pack):
    bundled = cli("loop", "validate")
    assert (bundled.returncode, bundled.stdout) == (0, f"The pack in {thoughtloop.pack_folder()} is valid.\n")
    edit(pack / VERIFY, "name: verify", "name: check")
    broken = cli("loop", "validate", pack)
    assert (broken.returncode, broken.stdout) == (
        1,
        f"{VERIFY}: front-matter: name must match the folder's name, verify\n",
    )
    missing = cli("loop", "validate", "gone")
    assert (missing.returncode, missing.stderr) == (
        2,
        "thought-cycle: gone is not a copy of the ThoughtLoop skills: there is no such folder\n",
    )
