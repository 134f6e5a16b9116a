"""Runs the real agent CLIs against a scripted model, cut off from the network and from the machine's own settings."""

from .lab import HOSTS, Lab

__all__ = ["HOSTS", "Lab"]
