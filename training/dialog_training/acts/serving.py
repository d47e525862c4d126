"""The trained network, rearranged for one turn at a time and exported."""

import torch
from torch import Tensor, nn

from dialog_runtime.models.acts import WIDTH
from dialog_runtime.models.featurizers import END, START
from dialog_training.acts.corpus import Corpus
from dialog_training.acts.network import SUM_SCALE, ActNetwork
from dialog_training.export import export_onnx


class ServingNetwork(nn.Module):
    """Computes what `ActNetwork` does in few steps, since at this size each step's overhead counts.

    The filters have no bias, so the window of padding that ends each row scores zero and does the work of the ReLU.
    """

    def __init__(self, network: ActNetwork) -> None:
        super().__init__()
        self.network = network
        # Indexed by an earlier turn's speaker mark: the speaker's own fill the first half, others' the second.
        self.halves = torch.tensor([[0.0], [1.0]]).repeat(network.embed.num_embeddings, 1, 1)
        self.halves[START] = torch.tensor([[1.0], [0.0]])

    def forward(self, turn: Tensor, context: Tensor) -> Tensor:
        """Takes what `TurnFeaturizer.graph_inputs` makes."""
        network, size = self.network, self.network.embed.embedding_dim
        windows = network.embed(turn).flatten(1)
        earlier_windows = network.embed(context).reshape(network.earlier_turns, -1, WIDTH * size)
        earlier = network.read_earlier.filters(earlier_windows).amax(1, keepdim=True)
        if not network.plain:
            earlier = earlier * self.halves[context[:, 0]]
        features = [network.read_turn.filters(windows).amax(0, keepdim=True), earlier.reshape(1, -1)]
        if not network.plain:
            features.append(windows.sum(0, keepdim=True)[:, :size] * SUM_SCALE)
        return network.decide_from(torch.cat(features, dim=1)).softmax(-1)


def export_classifier(network: ActNetwork, corpus: Corpus) -> bytes:
    turn, context = corpus.examples.turns[-1].tolist(), corpus.examples.contexts[-1].tolist()
    inputs = [corpus.featurizer.graph_inputs(row, context) for row in (turn, [START, END])]
    samples = [{name: torch.from_numpy(array) for name, array in each.items()} for each in inputs]
    return export_onnx(ServingNetwork(network.cpu()), samples, outputs=["probabilities"])
