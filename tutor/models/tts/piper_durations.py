"""Exposes a Piper model's phoneme durations, which the published ONNX files compute but do not output."""

_DURATION_TENSOR = b"/Ceil_output_0"
# Field numbers in onnx.proto.
_MODEL_GRAPH, _GRAPH_OUTPUT, _NODE_OUTPUT, _VALUE_INFO_NAME = 7, 12, 2, 1


def add_duration_output(model: bytes) -> bytes:
    """Return the serialized model with the durations as a second output, or unchanged if it has no such tensor.

    Protobuf merges concatenated messages, so appending one graph output needs no ONNX parser.
    """
    graph_output = _encode_field(_GRAPH_OUTPUT, _encode_field(_VALUE_INFO_NAME, _DURATION_TENSOR))
    if _encode_field(_NODE_OUTPUT, _DURATION_TENSOR) not in model or graph_output in model:
        return model
    return model + _encode_field(_MODEL_GRAPH, graph_output)


def _encode_field(number: int, payload: bytes) -> bytes:
    """Encode a length-delimited protobuf field, for `number` < 16 and a `payload` under 128 bytes."""
    return bytes([number << 3 | 2, len(payload)]) + payload
