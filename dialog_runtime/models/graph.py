"""ONNX Runtime, set up to start no threads and hold little memory in the host's process."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Graph = Callable[[Mapping[str, Array]], list[Array]]
"""Runs a model on named inputs and returns all of its outputs. Safe across threads and forks."""


def load_graph(model: bytes | Path) -> Graph:
    """Load an ONNX model. A path takes less memory than bytes, of which ONNX Runtime keeps a copy."""
    # Telemetry starts at import, and only this variable comes early enough to stop it.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # A thread pool gains nothing on models this small, is sized to the host, and hangs after a fork.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # It plans memory per input shape, and ours change on every turn.
    options.enable_cpu_mem_arena = False  # It is slower than malloc here, and never gives memory back.
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    outputs = [output.name for output in session.get_outputs()]
    run_options = onnxruntime.RunOptions()
    # The public `run` repeats the native session's checks in Python, which adds a seventh to a turn's classification.
    return lambda inputs: session._sess.run(outputs, inputs, run_options)


def padded(rows: Sequence[Sequence[int]], padding: int = 0) -> NDArray[np.int64]:
    """Rows of ids as one matrix."""
    matrix = np.full((len(rows), max(map(len, rows))), padding, dtype=np.int64)
    for index, row in enumerate(rows):
        matrix[index, : len(row)] = row
    return matrix
