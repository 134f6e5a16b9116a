"""Words and patterns, a file for each rule. Patterns match lower-case text unless they say otherwise."""
