"""The product of a sparse matrix and a table of weights, as a step that torch can train."""

import torch
from scipy import sparse
from torch import Tensor
from torch.nn import functional


def sparse_product(
    matrix: sparse.csr_array, table: Tensor, *, dropout: float = 0, sparse_gradient: bool = False
) -> Tensor:
    """`matrix @ table`. Its backward pass is far quicker than that of torch's own sparse tensors."""
    columns, starts, amounts = (
        torch.from_numpy(part).to(table.device) for part in (matrix.indices, matrix.indptr[:-1], matrix.data)
    )
    return functional.embedding_bag(
        columns.long(),
        table,
        starts.long(),
        mode="sum",
        per_sample_weights=functional.dropout(amounts, dropout),
        sparse=sparse_gradient,
    )
