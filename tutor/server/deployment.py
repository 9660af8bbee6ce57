"""`tutor deploy`: uploads this repository to a Space. The Hub rejects binary files pushed with plain git."""

from pathlib import Path

from huggingface_hub import HfApi, SpaceHardware
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.utils import httpx

from tutor import TutorError

# An allow-list, so that a database, login file or .env in the directory is never published.
UPLOAD_PATTERNS = [
    *("app.py", "README.md", "LICENSE", "requirements.txt", "docs/*.md", "docs/*.png", "scenes/*.yaml"),
    *("assets/*.yaml", "assets/*.tsv", "assets/*.safetensors"),
    *(f"tutor/*.{extension}" for extension in ("py", "js", "css", "html", "txt", "yaml", "po")),
]


def deploy_space(space: str, directory: Path, *, zero_gpu: bool, private: bool) -> str:
    """Upload the clone in `directory` to `space`, creating it if necessary, and return its URL."""
    if not (directory / "app.py").is_file() or not (directory / "tutor").is_dir():
        raise TutorError(
            "Run this in a clone of the repository, which has the app.py and README.md that a Space needs."
        )
    if space.count("/") != 1:
        raise TutorError("Name the Space as USER/SPACE.")
    hub, hardware = HfApi(), SpaceHardware.ZERO_A10G if zero_gpu else None
    try:
        url = hub.create_repo(
            space, repo_type="space", space_sdk="gradio", space_hardware=hardware, private=private, exist_ok=True
        )
        if private:
            _make_private(hub, space)
        hub.upload_folder(
            repo_id=space,
            repo_type="space",
            folder_path=directory,
            allow_patterns=UPLOAD_PATTERNS,
            delete_patterns=["tutor/*"],
        )
    except (HfHubHTTPError, HFValidationError, httpx.TransportError, OSError) as error:
        raise TutorError(
            f"Could not upload to {space}: {error}\nIs `hf auth login` done, with a token that may write?"
        ) from None
    return str(url)


def _make_private(hub: HfApi, space: str) -> None:
    """`create_repo` ignores `private` when the Space exists."""
    if hub.space_info(space).private:
        return
    hub.update_repo_settings(space, repo_type="space", private=True)
    if not hub.space_info(space).private:
        raise TutorError(f"The Space {space} is public and could not be made private. Nothing was uploaded.")
