import json
import random

import pytest

from thought_cycle._install import _jsonc

DOCUMENTS = {
    "empty": "{}",
    "empty with a space": "{ }\n",
    "empty on two lines": "{\n}\n",
    "only a comment inside": "{\n  // nothing yet\n}\n",
    "one line": '{"a":1,"b":[1,2]}',
    "tabs": '{\n\t"a": {\n\t\t"b": 1\n\t}\n}',
    "crlf": '{\r\n    "a": 1 // one\r\n}\r\n',
    "comments everywhere": '// top\n/* b */ { /* c */\n  "a" /* d */ : /* e */ 1 /* f */ // g\n  // h\n} // end',
    "comment marks in strings": '{\n  "url": "http://x/*y*/", "q": "\\"//", "p": "c:\\\\"\n}',
    "numbers and escapes as written": '{\n  "n": 1.50e3,\n  "s": "\\u00e9 é \\ud800"\n}',
    "closing brace on the last line": '{\n  "a": 1 }',
    "leading commas": '{ "a": 1\n, "b": 2\n}',
}


@pytest.mark.parametrize("text", DOCUMENTS.values(), ids=DOCUMENTS)
def test_removing_undoes_adding_byte_for_byte(text):
    added = _jsonc.add(text, ["new"], {"list": [1, {"k": "v"}]})
    assert _jsonc.loads(added) == {**_jsonc.loads(text), "new": {"list": [1, {"k": "v"}]}}
    assert _jsonc.remove(added, ["new"]) == text


@pytest.mark.parametrize("text", DOCUMENTS.values(), ids=DOCUMENTS)
def test_additions_can_be_removed_in_the_order_they_were_made(text):
    added = _jsonc.add(_jsonc.add(text, ["x"], 1), ["y"], 2)
    assert _jsonc.remove(_jsonc.remove(added, ["x"]), ["y"]) == text


def test_an_addition_takes_the_files_indentation_and_line_ending():
    added = _jsonc.add('{\r\n\t"a": 1 // mine\r\n}', ["b"], [2])
    assert added == '{\r\n\t"a": 1, // mine\r\n\t"b": [\r\n\t\t2\r\n\t]\r\n}'


def test_a_comment_inside_a_removed_entry_stays():
    left = _jsonc.remove('{"a": 1, "b": [ // why\n 2]}', ["b"])
    assert "// why" in left
    assert _jsonc.loads(left) == {"a": 1}


def test_the_later_of_two_members_with_one_name_is_edited():
    assert _jsonc.add('{"a": [1], "a": [2]}', ["a", -1], 3) == '{"a": [1], "a": [2, 3]}'


def test_any_entry_can_be_removed_wherever_comments_stand():
    chance = random.Random(0)
    tokens = json.dumps({"a": [1, 2, 3], "b": {"c": 4}, "d": 5}, separators=(" , ", " : "))
    for bracket in "{}[]":
        tokens = tokens.replace(bracket, f" {bracket} ")
    for _ in range(300):
        text = "".join(token + chance.choice(["", " ", "\n", " // c\n", "/* c */"]) for token in tokens.split())
        *holder, key = chance.choice([["a", 0], ["a", 1], ["a", 2], ["b", "c"], ["a"], ["b"], ["d"]])
        expected = _jsonc.loads(text)
        del (expected[holder[0]] if holder else expected)[key]
        left = _jsonc.remove(text, [*holder, key])
        assert _jsonc.loads(left) == expected
        assert left.count(" c") == text.count(" c")


@pytest.mark.parametrize("text", ['{"a": 1,}', '{"a": 1', "[]", '{"a": NaN}', '{"a": 1} /* open', "{'a': 1}", "{} /*/"])
def test_what_no_host_can_parse_is_refused(text):
    with pytest.raises(ValueError, match=r"line 1|JSON"):
        _jsonc.loads(text)
