"""Trusts every hook that Codex finds for the working folder, through Codex's own server. Run it inside a lab."""

import json
import os
import subprocess


def main():
    server = subprocess.Popen(["codex", "app-server"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def call(number, method, params):
        print(json.dumps({"id": number, "method": method, "params": params}), file=server.stdin, flush=True)
        return next(message for message in map(json.loads, server.stdout) if message.get("id") == number)["result"]

    call(1, "initialize", {"clientInfo": {"name": "rig", "version": "1"}})
    (folder,) = call(2, "hooks/list", {"cwds": [os.getcwd()]})["data"]
    states = {hook["key"]: {"trusted_hash": hook["currentHash"]} for hook in folder["hooks"]}
    call(3, "config/batchWrite", {"edits": [{"keyPath": "hooks.state", "value": states, "mergeStrategy": "upsert"}]})
    (folder,) = call(4, "hooks/list", {"cwds": [os.getcwd()]})["data"]
    assert all(hook["trustStatus"] == "trusted" for hook in folder["hooks"]), folder


if __name__ == "__main__":
    main()
