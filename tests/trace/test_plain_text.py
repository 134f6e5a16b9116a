"""The text that `ollama run` prints, and the limit on plain text."""

import pytest

from support.logs import said, save
from thought_cycle._cli import main
from thought_trace import InputError, _sources, parse, read

RUN = "Thinking...\nPerhaps Lyon.\n...done thinking.\n\nIt is Lyon.\n\n"


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        (RUN, [("", "Perhaps Lyon.", "It is Lyon.")]),
        (RUN.replace("\n", "\r\n"), [("", "Perhaps Lyon.", "It is Lyon.")]),
        ("Thinking...\nCut off", [("", "Cut off", "")]),
        (
            "\x1b[?25l\u280b \x1b[K\x1b[90m" + RUN.replace("s Lyon.\n.", "s Ly\x1b[2D\x1b[K\nLyon.\n.") + "\x1b[0m",
            [("", "Perhaps Lyon.", "It is Lyon.")],
        ),
        (
            f">>> Where?\n{RUN}>>> Two\n... lines\n{RUN}>>> /bye\n",
            [("Where?", "Perhaps Lyon.", "It is Lyon."), ("Two\nlines", "Perhaps Lyon.", "It is Lyon.")],
        ),
        (RUN + ">>> 1 + 1\n2", [("", "Perhaps Lyon.", "It is Lyon.\n\n>>> 1 + 1\n2")]),
    ],
    ids=["piped", "windows", "interrupted", "with terminal codes", "interactive", "python in the reply"],
)
def test_the_output_of_ollama_run(printed, expected, tmp_path):
    assert said(parse(printed)) == said(read(save(tmp_path / "out.txt", printed))) == expected


def test_a_reply_that_mentions_the_marker_is_a_reply():
    reply = "The spinner shows\nThinking...\nuntil it ends."
    assert said(parse(reply)) == [("", "", reply)]


def test_plain_text_over_the_limit_is_refused(tmp_path, capsys):
    path = save(tmp_path / "long.txt", "<think>a</think>" + " " * _sources.MOST_TEXT)
    with pytest.raises(InputError, match=r"long\.txt: it is larger than the limit of 16 MiB for plain text"):
        read(path)
    assert main(["compare", "--thinking", str(path), "--response", str(path)]) == 2
    assert "long.txt: it is larger than the limit of 16 MiB" in capsys.readouterr().err
