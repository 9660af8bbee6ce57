"""Loading from the Hub or a local directory."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from tutor.models.runtime.load_progress import get_download_options

_MIN_VOCABULARY_SIZE = 16
_models_directory: Path | None = None


def set_models_directory(directory: Path) -> None:
    """Use `directory` instead of the Hub's cache for the rest of the process."""
    global _models_directory
    _models_directory = directory


def get_gguf_path(name: str) -> Path:
    """Return the path of the quantised copy of model `name`, in the models directory or the Hub's asset cache."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    return (_models_directory or Path(HF_ASSETS_CACHE) / "rehearsal") / f"{name.replace('/', '--')}-Q4_0.gguf"


def load_cache_first[T](load: Callable[..., T], *args: Any, **kwargs: Any) -> T:
    """Call the Hub loader `load` with local files only, and again with downloads allowed if that fails."""
    if _models_directory:
        kwargs["cache_dir"] = _models_directory
    try:
        return load(*args, local_files_only=True, **kwargs)
    except OSError:
        return load(*args, **kwargs, **get_download_options())


def get_model_file(name: str, filename: str) -> Path:
    """Return the path of `filename` in the directory or Hub repository `name`. Raises OSError if it is unavailable."""
    if Path(name).is_dir():
        return (Path(name) / filename).resolve(strict=True)
    from huggingface_hub import hf_hub_download

    return Path(load_cache_first(hf_hub_download, name, filename))


def find_model_file(name: str, filename: str, *, can_download: bool = True) -> Path | None:
    """Return the path of `filename` in the directory or Hub repository `name`, or None if it is unavailable."""
    try:
        if can_download or Path(name).is_dir():
            return get_model_file(name, filename)
        from huggingface_hub import try_to_load_from_cache

        path = try_to_load_from_cache(name, filename, _models_directory)
        return Path(path) if isinstance(path, str) else None
    except (OSError, ValueError):
        return None


def load_transformers_model(class_name: str, name: str, **options: Any) -> Any:
    """Return the model `name` as the transformers class `class_name`, whose import takes seconds."""
    import transformers

    return load_cache_first(getattr(transformers, class_name).from_pretrained, name, **options)


def load_tokenizer(name: str) -> Any:
    """Return the tokenizer of model `name`. Raises OSError if its files are missing."""
    from transformers import AutoTokenizer

    def load_and_validate(**options: Any) -> Any:
        tokenizer = AutoTokenizer.from_pretrained(name, **options)
        # With only its configuration cached, transformers makes an empty tokenizer instead of failing.
        if len(tokenizer) - len(tokenizer.get_added_vocab()) < _MIN_VOCABULARY_SIZE:
            raise OSError("its tokenizer files are missing")
        return tokenizer

    return load_cache_first(load_and_validate)


def clone_parameters[T](model: T) -> T:
    """Clone the parameters of `model` in place and return it, so that the memory-mapped checkpoint is released."""
    for parameter in cast(Any, model).parameters():
        parameter.data = parameter.data.clone()
    return model
