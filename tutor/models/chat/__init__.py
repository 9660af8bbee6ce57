"""Chat model back ends: transformers, llama.cpp and OpenAI-compatible servers."""
