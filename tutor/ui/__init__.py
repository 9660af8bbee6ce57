"""The Gradio page. No teaching logic."""
