"""One cue file a language. `_patterns.py` explains the notation; `english.py` explains the labels."""
