# shellcheck shell=bash
# Virtual environments on any machine that has Python 3.9 or newer. Sourced by the other scripts.

fail() {
  echo "thought-cycle: $*" >&2
  exit 2
}

is_supported() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 9))' 2>/dev/null
}

find_python() {
  local name
  if [ -n "${PYTHON:-}" ]; then
    is_supported "$PYTHON" || fail "PYTHON is $PYTHON, which is not Python 3.9 or newer."
    echo "$PYTHON"
    return
  fi
  for name in python3 python python3.{15..9}; do
    if is_supported "$name"; then
      echo "$name"
      return
    fi
  done
  fail "no Python 3.9 or newer was found on PATH. Install one, or set PYTHON=/path/to/python and try again."
}

scripts_folder() {
  if [ -d "$1/Scripts" ]; then echo "$1/Scripts"; else echo "$1/bin"; fi
}

# Keeps an environment that still works. Debian's Python comes without the module that seeds pip.
make_environment() {
  local python
  is_supported "$(scripts_folder "$1")/python" && return
  python=$(find_python) || exit
  "$python" -m venv --clear "$1" >/dev/null 2>&1 || "$python" -m venv --clear --without-pip "$1" ||
    fail "$python could not make a virtual environment in $1."
}

# usage: pip_install VENV ARGUMENT...
pip_install() {
  local python outer
  python=$(scripts_folder "$1")/python
  shift
  set -- --quiet --disable-pip-version-check "$@"
  if "$python" -m pip --version >/dev/null 2>&1 || "$python" -m ensurepip >/dev/null 2>&1; then
    "$python" -m pip install "$@"
    return
  fi
  for outer in pip3 pip; do
    if "$outer" --python "$python" --version >/dev/null 2>&1; then
      "$outer" --python "$python" install "$@"
      return
    fi
  done
  command -v uv >/dev/null || fail "this Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv"
  uv pip install --python "$python" "$@"
}
