#!/usr/bin/env bash
# Installs thought-cycle from this checkout and shows a first report. Changes no agent's settings.
# With a virtual environment active it installs there. Otherwise it makes one and links the command onto PATH.
# PYTHON chooses the interpreter.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=scripts/environment.sh
. "$root/scripts/environment.sh"

[ $# -eq 0 ] || fail "install.sh takes no arguments. Run it without any, then set up your agents with: thought-cycle install"

venv=${VIRTUAL_ENV:-${XDG_DATA_HOME:-$HOME/.local/share}/thought-cycle/venv}
[ -n "${VIRTUAL_ENV:-}" ] || make_environment "$venv"
bin=$(scripts_folder "$venv")
[ -x "$bin/python" ] || fail "the active virtual environment, $venv, has no Python in it. Deactivate it and try again."
is_supported "$bin/python" || fail "the active virtual environment has a Python older than 3.9. Deactivate it and try again."

echo "Installing thought-cycle into $venv" >&2
if ! problem=$(pip_install "$venv" --force-reinstall "$root" 2>&1); then
  # An earlier installation by pip would hide the copy.
  "$bin/python" -m pip uninstall --quiet --yes thought-cycle >/dev/null 2>&1 || true
  printf '%s\npip could not install thought-cycle, so its files are being copied into place instead.\n' "$problem" >&2
  "$bin/python" "$root/scripts/install_without_pip.py"
fi

command=thought-cycle
if [ -z "${VIRTUAL_ENV:-}" ]; then
  links=$HOME/.local/bin
  case ":$PATH:" in
    *":$links:"*) ;;
    *":$HOME/bin:"*) links=$HOME/bin ;;
  esac
  link=$links/thought-cycle
  if [ -e "$link" ] && ! [ "$link" -ef "$bin/thought-cycle" ]; then
    echo "$link already exists and was not made by this installer, so it was left alone." >&2
    command=$(printf %q "$bin/thought-cycle")
  else
    mkdir -p "$links"
    ln -sf "$bin/thought-cycle" "$link"
    case ":$PATH:" in
      *":$links:"*) ;;
      *)
        echo "$links is not on your PATH. To add it, run: export PATH=$(printf %q "$links"):\$PATH" >&2
        command=$(printf %q "$link")
        ;;
    esac
  fi
fi

scope=--all
if ! "$bin/python" -I -c 'import sys, thought_trace; sys.exit(not thought_trace.find_sessions())'; then
  echo "No agent sessions were found on this machine, so the report below is for a made-up example session." >&2
  scope=--demo
fi
printf '\n$ thought-cycle audit %s\n' "$scope" >&2
"$bin/thought-cycle" audit "$scope"
printf '\nNo agent settings were changed. To have each reply checked as you work, run: %s install\n' "$command" >&2
