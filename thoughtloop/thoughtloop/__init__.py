"""A pack of eight skills, with its validator, metrics and behavioural evals."""

from ._layout import pack_folder, skill_files

__all__ = ["pack_folder", "skill_files"]
