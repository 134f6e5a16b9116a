"""A database with the tables and columns of OpenCode's that thought_trace reads."""

import json
import os
import sqlite3

from .logs import opencode, text

SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS session (id TEXT PRIMARY KEY, parent_id, directory, revert, time_updated);
CREATE TABLE IF NOT EXISTS message (id TEXT PRIMARY KEY, session_id, time_created, data);
CREATE TABLE IF NOT EXISTS part (id TEXT PRIMARY KEY, message_id, data);
"""


class Database:
    """Use it in a `with` statement."""

    def __init__(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path, self.store, self.messages = path, sqlite3.connect(path), 0
        self.store.executescript(SCHEMA)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.store.close()

    def session(self, id, *, parent=None, directory=None, revert=None):
        with self.store:
            row = (id, parent, str(directory or os.getcwd()), revert)
            self.store.execute("INSERT INTO session VALUES (?, ?, ?, ?, 0)", row)
        return Session(self, id)


class Session:
    def __init__(self, database, id):
        self.database, self.id, self.name = database, id, f"{database.path}#{id}"

    def add(self, message):
        self.database.messages += 1
        number = self.database.messages
        key, info = f"msg_{number:04}", {"time": {"created": 1_780_000_000_000 + 1000 * number}, **message["info"]}
        with self.database.store as store:
            store.execute("INSERT INTO message VALUES (?, ?, ?, ?)", (key, self.id, number, json.dumps(info)))
            for place, part in enumerate(message["parts"]):
                store.execute("INSERT INTO part VALUES (?, ?, ?)", (f"{key}_{place}", key, json.dumps(part)))
        return self

    def turn(self, name, *parts):
        self.add(opencode("user", text(f"ask {name}")))
        self.add(opencode("assistant", text(f"think {name}", "reasoning"), *parts, finish="tool-calls"))
        return self.add(opencode("assistant", text(f"say {name}"), finish="stop"))
