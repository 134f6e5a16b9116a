"""Runs the command from wherever this package lies, with nothing installed: `python -I -S _launcher.py ...`.

Hook commands in users' settings name this file, so it must keep its path. Old Pythons must be able to parse it.
"""

import os
import sys

TOO_OLD = 99  # bin/thought-cycle then tries the next Python
SOURCE_FOLDERS = ("before-turn", "open-mind", "pre-response-selfcheck", "sleep-marks", "splitvantage", "thoughtloop")

if __name__ == "__main__":
    if sys.hexversion < 0x03090000:
        sys.exit(TOO_OLD)
    root = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    # Appended, so that nothing beside this package can stand in for the standard library.
    sys.path += [root] + [os.path.join(root, name) for name in SOURCE_FOLDERS]

    from thought_cycle._cli import main

    sys.exit(main())
