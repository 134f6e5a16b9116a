import importlib
import pkgutil
import re

import pytest

from sleep_marks._reasoning import _languages
from sleep_marks._reasoning._languages import english
from sleep_marks._reasoning._thread import CUES

NAMES = sorted(module.name for module in pkgutil.iter_modules(_languages.__path__))
NEEDED = list(english.CLASSES)[: list(english.CLASSES).index("filler") + 1]


@pytest.fixture(params=NAMES)
def language(request):
    return importlib.import_module(f"{_languages.__name__}.{request.param}")


def test_has_every_table_and_class_that_the_code_asks_for(language):
    assert language.CUES.keys() == language.DENIALS.keys() == english.CUES.keys()
    assert set(NEEDED) <= language.CLASSES.keys()
    for table, labels in language.CUES.items():
        assert labels.keys() <= english.CUES[table].keys()


def test_every_pattern_has_one_anchor_and_known_classes(language):
    for labels in language.CUES.values():
        for lines in labels.values():
            for line in re.sub(r"\|\n +", "|", lines).strip().split("\n"):
                assert line.count("@") == 1, line
                assert set(re.findall(r"\$(\w+)", line)) <= language.CLASSES.keys(), line
                assert not any(slot.startswith("!") for slot in line.split()[1:-1]), line


def test_every_weighed_label_has_english_cues():
    assert CUES.keys() - {"question"} <= english.CUES["doubting"].keys()
