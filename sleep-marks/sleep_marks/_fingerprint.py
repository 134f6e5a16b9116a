"""Short, stable names for long strings."""

from __future__ import annotations

# Importing hashlib would cost a hook more than all of its own work, and nothing here needs secrecy.
_PRIME = 0x9E3779B97F4A7C55


def fingerprint(text: str) -> str:
    return f"{int.from_bytes(text.encode('utf-8', 'surrogatepass'), 'big') % _PRIME:016x}"
