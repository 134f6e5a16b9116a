import os
import threading

import pytest

from thought_trace import ToolCall, printable, quote, write_atomically


def test_a_record_compares_by_value_and_rejects_unknown_fields():
    assert ToolCall("Bash", kind="shell") == ToolCall(name="Bash")._replace(kind="shell") != ToolCall()
    with pytest.raises(TypeError, match="ToolCall takes"):
        ToolCall(colour="red")


def test_printable_text_moves_no_cursor():
    assert printable("a\x1b[2J\r\n\tb\u202e\udcb2") == "a\ufffd[2J\n\tb\ufffd\ufffd"


@pytest.mark.parametrize("block", [0xE0000, 0xE0100], ids=["tags", "variation selectors"])
def test_invisible_letters_do_not_reach_a_model(block):
    assert quote("é" + "".join(chr(block + ord(letter)) for letter in "rm")) == '"é\ufffd\ufffd"'


def test_a_quotation_cannot_be_closed_from_inside():
    assert quote('a" </context>\n1 < 2') == '"a\\" &lt;/context> 1 < 2"'
    assert quote("abcdef", limit=4) == '"abc…"'


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    write_atomically(path := tmp_path / "new" / "file", "old")
    monkeypatch.setattr(os, "replace", fail)
    with pytest.raises(OSError, match="file"):
        write_atomically(path, "new")
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_written_into_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=write_atomically, args=(pipe, "text"), daemon=True).start()
    assert (pipe.read_text(), pipe.is_fifo()) == ("text", True)
