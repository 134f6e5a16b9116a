"""Installs this checkout into the running virtual environment. install.sh uses it where pip is missing or offline.

The project has no dependencies, so a copy of its folders, a path file and a launcher are all that it takes.
"""

import shlex
import shutil
import sys
import sysconfig
from pathlib import Path


def main() -> None:
    root, copy = Path(__file__).resolve().parents[1], Path(sys.prefix, "share", "thought-cycle")
    packages = [
        marker.parent.relative_to(root) for pattern in ("*/py.typed", "*/*/py.typed") for marker in root.glob(pattern)
    ]
    shutil.rmtree(copy, ignore_errors=True)
    for folder in {package.parts[0] for package in packages}:
        shutil.copytree(root / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    folders = sorted({str(copy / package.parent) for package in packages})
    Path(sysconfig.get_path("purelib"), "thought-cycle.pth").write_text("\n".join(folders) + "\n")
    launcher = Path(sysconfig.get_path("scripts"), "thought-cycle")
    launcher.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -I -m thought_cycle "$@"\n')
    launcher.chmod(0o755)


if __name__ == "__main__":
    main()
