#!/usr/bin/env bash
# Runs the tests in an environment of their own. Arguments go to pytest; PYTHON chooses the interpreter.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=scripts/environment.sh
. scripts/environment.sh

python=$(find_python)
venv=$PWD/.venv-$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2], end="")')
make_environment "$venv"
if ! cmp -s pyproject.toml "$venv/installed.toml"; then
  echo "Setting up $venv" >&2
  pip_install "$venv" --upgrade pip
  pip_install "$venv" --editable '.[test]'
  cp pyproject.toml "$venv/installed.toml"
fi
[ $# -gt 0 ] || set -- -q -n auto --maxprocesses 4
exec "$(scripts_folder "$venv")/python" -m pytest "$@"
