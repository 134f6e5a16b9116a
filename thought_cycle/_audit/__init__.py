"""Auditing transcripts: files in, the data of a report out."""

from ._batch import audit, audit_files, expand
from ._session import describe_result

__all__ = ["audit", "audit_files", "describe_result", "expand"]
