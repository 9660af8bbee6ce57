"""Paths of the bundled scenes and assets."""

from pathlib import Path

_PACKAGE_DIRECTORY = Path(__file__).parent
# The data directories are inside the package in a wheel, and beside it in a checkout.
_ROOT_DIRECTORY = _PACKAGE_DIRECTORY if (_PACKAGE_DIRECTORY / "scenes").is_dir() else _PACKAGE_DIRECTORY.parent

SCENES_DIRECTORY = _ROOT_DIRECTORY / "scenes"
ASSETS_DIRECTORY = _ROOT_DIRECTORY / "assets"
PARSER_ADAPTER_PATH = ASSETS_DIRECTORY / "parser.safetensors"
PARTNER_TUNING_PATH = ASSETS_DIRECTORY / "partner.safetensors"
WHISPER_ADAPTER_PATH = ASSETS_DIRECTORY / "whisper_adapter.safetensors"
