"""Python scripts as `cmd:` models."""

import sys
from pathlib import Path


def model(code, name="model"):
    """The name of a model that runs the code, with `sys` imported and its standard input in `prompt`."""
    path = Path(f"{name} script.py").resolve()
    path.write_text(f"import sys\nprompt = sys.stdin.read()\n{code}\n", encoding="utf-8")
    return f'cmd:"{sys.executable}" -X utf8 "{path}"'


def saying(text, name="model"):
    return model(f"print({text!r})", name)
