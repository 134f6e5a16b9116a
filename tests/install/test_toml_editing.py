import pytest

from thought_cycle._install import _toml

RICH = '''\
# comment with [brackets] and key = "value"
model = "gpt" # trailing
"quoted key" = 'C:\\path'
notify = [
  "a", # one
  ["nested"],
]
instructions = """
[not_a_table]
key = "not a key" \\
   \\u00e9 \\"""\\t"""
literal = \'\'\'
it's [fine]\'\'\'\'
inline = { a.b = true, c = [], d = {} }

[projects."/a b/c.d"]
key = "inner"

[[hooks.Stop]]
[[hooks.Stop.hooks]]
command = "x"
[[hooks.Stop]]
[[hooks.Stop.hooks]]
command = "y"
[ hooks ]
on = false
'''

DOCUMENTS = {
    "empty": "",
    "only a comment": "# mine",
    "no final newline": 'model = "x"',
    "starts with a table": '# about features\n[features]\nkey = "inner"\n',
    "schema directive": "#:schema ./config.json\n[a]\n",
    "crlf": 'model = "x"\r\n\r\n[a]\r\nb = 1\r\n',
    "numbers and dates": "a = [1_000, -0.5e+3, 0xFF, inf, 1979-05-27 07:32:00Z, 07:32:00, 1979-05-27]\n",
    "rich": RICH,
}


@pytest.mark.parametrize("text", DOCUMENTS.values(), ids=DOCUMENTS)
def test_a_setting_is_added_at_the_top_level_and_removed_without_trace(text):
    added = _toml.add(text, "key", "value")
    assert _toml.loads(added) == {**_toml.loads(text), "key": "value"}
    assert _toml.remove(added, "key") == text


def test_it_reads_what_tomllib_reads():
    tomllib = pytest.importorskip("tomllib")
    assert _toml.loads(RICH) == tomllib.loads(RICH)


def test_a_schema_directive_stays_first():
    assert _toml.add("#:schema x\r\n[a]\r\n", "k", "v") == '#:schema x\r\nk = "v"\r\n[a]\r\n'


BROKEN = [
    "a =",
    'a = "open',
    "a = bare",
    "[open",
    "a = 1 b = 2",
    "a = [1 2]",
    "a = [1,",
    'a = """open',
    "= 1",
    "a = 01",
]
BROKEN += ['a = "C:\\Users"', "a = 1\na = 2", "[a]\n[a]", "a = 1\n[a.b]", "a = [,]", "[a]\n[[a]]", '{"a": 1}']


@pytest.mark.parametrize("text", BROKEN)
def test_broken_toml_is_refused_with_its_line(text):
    with pytest.raises(ValueError, match=rf"^line {text.count(chr(10)) + 1}: "):
        _toml.loads(text)
