"""Auditing transcripts: files in, the data of a report out."""

from ._batch import audit, audit_branch, audit_files, expand, size_of, without_copies
from ._findings import all_findings, describe_result, fails_gate
from ._session import Options

__all__ = [
    "Options",
    "all_findings",
    "audit",
    "audit_branch",
    "audit_files",
    "describe_result",
    "expand",
    "fails_gate",
    "size_of",
    "without_copies",
]
