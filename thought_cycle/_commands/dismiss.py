"""`thought-cycle dismiss`: record a false alarm in the project's settings file."""

from __future__ import annotations

import argparse
import json
import os
import re

from thought_trace import InputError, quote, redact, write_atomically

from .. import _settings
from .._terminal import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="the finding's id, which `thought-cycle audit` prints")
    parser.add_argument("--reason", default="", metavar="TEXT", help="why the finding is wrong, for your teammates")


def run(args: argparse.Namespace) -> int:
    finding_id = args.id.strip().lower()
    if not re.fullmatch(r"[0-9a-f]{12}", finding_id):
        raise InputError(f"{quote(args.id, 40)} is not a finding's id; copy the 12 characters that audit prints")
    path = _settings.project_file(".")
    exists = os.path.exists(path)
    try:
        values = _settings.read_values(path) if exists else {}
    except InputError as error:
        raise InputError(f"{path}: {error}; nothing was changed") from None
    dismissed = values.setdefault("dismissed", {})
    if not isinstance(dismissed, dict):
        raise InputError(f"{path}: dismissed must be a JSON object of ids and reasons; nothing was changed")
    dismissed[finding_id] = redact(args.reason) or dismissed.get(finding_id, "")
    mode = os.stat(path).st_mode & 0o777 if exists else 0o666
    write_atomically(path, json.dumps(values, indent=2, ensure_ascii=False) + "\n", mode)
    print(f"Dismissed {finding_id} in {one_line(path)}. Commit that file to share the dismissal with your team.")
    return 0
