"""Starts the page, here with `python app.py` or on a Hugging Face Space."""

import os

# ZeroGPU provides this package, which must be imported before torch.
if on_zero_gpu := os.getenv("SPACES_ZERO_GPU", "").lower() in ("1", "t", "true"):
    import spaces

from tutor import Tutor
from tutor.server.spaces import create_zero_gpu_tutor, is_space
from tutor.ui.app import serve_app

tutor = create_zero_gpu_tutor(spaces.GPU) if on_zero_gpu else Tutor()

if __name__ == "__main__":
    host = os.getenv("GRADIO_SERVER_NAME", "0.0.0.0" if is_space() else "127.0.0.1")
    serve_app(tutor, host=host, port=int(os.getenv("GRADIO_SERVER_PORT", "7860")), open_browser=not is_space())
