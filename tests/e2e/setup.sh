#!/bin/bash
# usage: setup.sh [FOLDER]
# Installs the pinned agent CLIs in FOLDER, unless they are there, and prints the folder's path.
set -euo pipefail

PACKAGES=(
  @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0
  @github/copilot@1.0.102 opencode-ai@1.19.5 @earendil-works/pi-coding-agent@1.10.0 skills@1.7.4
)

tools=${1:-${XDG_CACHE_HOME:-$HOME/.cache}/thought-cycle-e2e}
mkdir -p "$tools/bin"
tools=$(cd "$tools" && pwd)
exec 9>"$tools/lock"
flock 9

fail() { echo "setup.sh: $*" >&2; exit 1; }

retry() { "$@" || { sleep 5; "$@"; } || { sleep 20; "$@"; }; }

# `skills` needs Node 22.20.
new_enough() { "$1" -e 'const [a, b] = process.versions.node.split("."); process.exit(+(a * 1000 + +b < 22020))' 2>/dev/null; }

create_node() { rm -rf "$tools/node" && micromamba create --yes --quiet --prefix "$tools/node" --channel conda-forge 'nodejs>=22.20,<25'; }

install_all() {
  local node
  if node=$(command -v node) && new_enough "$node"; then
    ln -sf "$node" "$tools/bin/node"
  else
    command -v micromamba >/dev/null || fail "needs Node 22.20 or later, or micromamba to fetch it"
    new_enough "$tools/node/bin/node" || retry create_node
    ln -sf "$tools/node/bin/node" "$tools/bin/node"
    PATH=$tools/node/bin:$PATH
  fi
  retry npm install --prefix "$tools/npm" --no-package-lock --no-audit --no-fund --loglevel=error "${PACKAGES[@]}"
  for name in claude codex gemini copilot opencode pi skills; do
    ln -sf "$tools/npm/node_modules/.bin/$name" "$tools/bin/$name"
  done
  echo "${PACKAGES[*]}" >"$tools/installed"
}

if [ "$(cat "$tools/installed" 2>/dev/null)" != "${PACKAGES[*]}" ] || ! new_enough "$tools/bin/node"; then
  install_all >&2
fi
echo "$tools"
