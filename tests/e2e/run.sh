#!/bin/bash
# usage: run.sh PYTHON [PYTEST_ARGUMENT...]
# Installs the pinned agent CLIs and runs the end-to-end tests. PYTHON must have the project and pytest installed.
# Needs Linux, and either root or unprivileged user namespaces.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
python=${1:?usage: run.sh PYTHON [PYTEST_ARGUMENT...]}
shift
tools=$(bash "$here/setup.sh" "${THOUGHT_CYCLE_E2E:-}")
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

python=$(command -v "$python")
[[ $python == /* ]] || python=$PWD/$python
# With `testpaths`, a file named on the command line narrows the run; pytest heeds it only at the project's root.
cd "$here/../.."
env -i HOME="$home" PATH="$PATH" THOUGHT_CYCLE_E2E="$tools" "$python" -m pytest -o testpaths=tests/e2e "$@"
