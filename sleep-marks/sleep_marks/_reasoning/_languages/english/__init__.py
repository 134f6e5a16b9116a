"""English cues, and the model for other languages: each needs the same names, in one file or in a folder.

`thought_trace._text.phrases` explains the notation, and `_thread.py` weighs the "doubting" labels. Order matters: at
any one word the first pattern that fits wins.
"""

from . import closing, doubting, replying, settling, words

SPACED = True
CLASSES = words.CLASSES
CUES = {"doubting": doubting.CUES, "settling": settling.CUES, "closing": closing.CUES, "replying": replying.CUES}

# For each table, the word classes that cancel a cue: from up to four words before it, and from anywhere before it in
# its clause unless the speaker comes in between.
DENIALS = {
    "doubting": ("unreal", "others"),
    "settling": ("unproven", "nothing"),
    "closing": ("negator", "others"),
    "replying": ("nothing", "nothing"),
}
