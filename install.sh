#!/bin/sh
# Installs Rehearsal into .venv, on the Python version in .python-version.
# Usage: ./install.sh [EXTRAS]   (comma-separated, such as lab,mcp)
# UV_TORCH_BACKEND=cpu selects the CPU build of torch.
set -eu
cd "$(dirname "$0")"

# uv finds or downloads that Python version. Any python3 can install uv itself.
PATH=$PATH:$PWD/.uv/bin
if ! uv --version >/dev/null 2>&1; then
  python3 -m venv --clear .uv
  .uv/bin/pip install --quiet uv
fi

version=$(cat .python-version)
if ! .venv/bin/python --version 2>/dev/null | grep -qF "Python $version."; then
  # --seed adds pip, for installing extras later.
  uv venv --quiet --clear --seed --python "$version" .venv
fi
uv pip install --python .venv --editable ".${1:+[$1]}"
