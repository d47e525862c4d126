"""Export to ONNX, checked against torch."""

import logging
import warnings
from collections.abc import Mapping, Sequence
from io import BytesIO

import numpy as np
import torch
from torch import Tensor, nn

from dialog_runtime.errors import ModelError
from dialog_runtime.models.graph import load_graph

Inputs = Mapping[str, Tensor]

_OPSET = 20


def export_onnx(
    module: nn.Module,
    samples: Sequence[Inputs],
    *,
    outputs: Sequence[str],
    has_attention: bool = False,
    tolerance: float = 1e-3,
) -> bytes:
    """Trace the module on the first sample, and check the graph on all of them.

    An axis is dynamic if its size differs between the samples, so they must vary in batch size and length.
    The first needs a batch of at least 2, or the exporter takes the size for a constant.
    """
    module = module.cpu().eval()
    first = samples[0]
    varying = {
        name: [axis for axis in range(tensor.dim()) if len({sample[name].shape[axis] for sample in samples}) > 1]
        for name, tensor in first.items()
    }
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        # Only the newer exporter keeps attention's lengths dynamic; only the older one exports a GRU twice.
        model = (_captured if has_attention else _traced)(module, first, varying, outputs)
    _check(model, module, samples, tolerance)
    return model


def _traced(module: nn.Module, inputs: Inputs, varying: Mapping[str, list[int]], outputs: Sequence[str]) -> bytes:
    buffer = BytesIO()
    torch.onnx.export(
        module,
        tuple(inputs.values()),
        buffer,  # type: ignore[arg-type]
        input_names=list(inputs),
        output_names=list(outputs),
        dynamic_axes={name: {axis: f"{name}_{axis}" for axis in axes} for name, axes in varying.items()},
        opset_version=_OPSET,
        dynamo=False,
    )
    return buffer.getvalue()


def _captured(module: nn.Module, inputs: Inputs, varying: Mapping[str, list[int]], outputs: Sequence[str]) -> bytes:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # It reports every optional package that it lacks.
    program = torch.onnx.export(
        module,
        tuple(inputs.values()),
        input_names=list(inputs),
        output_names=list(outputs),
        dynamic_shapes=tuple(dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for axes in varying.values()),
        opset_version=_OPSET,
        dynamo=True,
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    for node in model.graph.node:
        del node.metadata_props[:]  # Stack traces, with the paths of the machine that trained.
    return bytes(model.SerializeToString())


def _check(model: bytes, module: nn.Module, samples: Sequence[Inputs], tolerance: float) -> None:
    graph = load_graph(model)
    for sample in samples:
        with torch.no_grad():
            result = module(*sample.values())
        expected = result if isinstance(result, tuple) else (result,)
        actual = graph({name: tensor.numpy() for name, tensor in sample.items()})
        for ours, theirs in zip(expected, actual, strict=True):
            if ours.shape != theirs.shape or not np.allclose(ours.numpy(), theirs, atol=tolerance, rtol=tolerance):
                shapes = {name: tuple(tensor.shape) for name, tensor in sample.items()}
                raise ModelError(
                    f"The ONNX export of {type(module).__name__} disagrees with torch on inputs of shape {shapes}. "
                    "Nothing was written. Install the versions in constraints.txt and train again."
                )
