"""Writing a file so that a reader or a crash sees the old content or the new, never a part."""

from __future__ import annotations

import os


def write_atomically(path: str | os.PathLike[str], content: str | bytes, mode: int = 0o600) -> None:
    """Replace the file, or the one that it links to, creating its folder. Text is written as UTF-8.

    A device or a pipe is written into, not replaced.
    """
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    try:
        if os.path.isfile(path) or (os.path.basename(path) and not os.path.exists(path)):
            _replace(os.path.realpath(path), data, mode)
        else:
            with open(path, "wb") as stream:
                stream.write(data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: str, data: bytes, mode: int) -> None:
    folder = os.path.dirname(target)
    if not os.path.exists(folder):
        os.makedirs(folder, exist_ok=True)
    draft = os.path.join(folder, f".thought-cycle-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
        os.replace(draft, target)
    except BaseException:
        if os.path.exists(draft):
            os.unlink(draft)
        raise
