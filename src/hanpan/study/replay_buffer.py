"""The examples of the latest rounds of self-play, and the batches that a net learns them in."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from hanpan.study.selfplay import Examples

# Every batch is padded to this many rows, so that JAX compiles one step.
BATCH_ROWS = 4096


class ExampleArrays(NamedTuple):
    """`Examples` as arrays, which can be pickled and concatenated."""

    inputs: NDArray[np.int16]
    row_sizes: NDArray[np.int32]
    group_sizes: NDArray[np.int32]
    targets: NDArray[np.float32]


class Batch(NamedTuple):
    """Whole groups of examples, with their inputs as a sparse matrix. A row of padding has the group -1."""

    inputs: Any
    targets: NDArray[np.float32]
    groups: NDArray[np.int32]


def as_arrays(examples: Examples) -> ExampleArrays:
    rows, groups = (np.diff([0, *ends]).astype(np.int32) for ends in (examples.row_ends, examples.group_ends))
    targets = np.array(examples.targets, np.float32).reshape(-1, 4)
    return ExampleArrays(np.array(examples.inputs, np.int16), rows, groups, targets)


class ReplayBuffer:
    """The examples that a net with this many `inputs` has yet to learn, by the round in which they are due.

    Each is learned once. The targets are noisy, and drawing them with replacement would double that noise.
    """

    def __init__(self, inputs: int) -> None:
        self._inputs = inputs
        self._due: deque[list[ExampleArrays]] = deque()

    def add(self, parts: Sequence[ExampleArrays], rounds: int, rng: np.random.Generator) -> None:
        """Share out new examples at random among this round and those after it, so that a batch mixes many games."""
        examples = _joined(parts)
        self._due.extend([] for _ in range(rounds - len(self._due)))
        shares = np.array_split(rng.permutation(len(examples.group_sizes)), rounds)
        for due, share in zip(self._due, _selections(examples, shares), strict=False):
            due.append(share)

    def take_round(self, rng: np.random.Generator) -> Iterator[Batch]:
        """The examples that are due, in random order and in batches of about equal size."""
        examples = _joined(self._due.popleft())
        order = rng.permutation(len(examples.group_sizes))
        row_ends = np.cumsum(examples.group_sizes[order])
        count = math.ceil(row_ends[-1] / (BATCH_ROWS - examples.group_sizes.max()))
        cuts = np.searchsorted(row_ends, np.arange(1, count) * row_ends[-1] / count)
        return map(self._batch, _selections(examples, np.split(order, cuts)))

    def _batch(self, examples: ExampleArrays) -> Batch:
        inputs, row_sizes, group_sizes, targets = examples
        spare = BATCH_ROWS - len(row_sizes)
        ends = np.cumsum(np.pad(row_sizes, (1, spare)), dtype=np.int32)
        groups = np.repeat(np.arange(len(group_sizes), dtype=np.int32), group_sizes)
        return Batch(
            csr_array((np.ones(len(inputs), np.float32), inputs.astype(np.int32), ends), (BATCH_ROWS, self._inputs)),
            np.pad(targets, ((0, spare), (0, 0))),
            np.pad(groups, (0, spare), constant_values=-1),
        )


def _joined(parts: Sequence[ExampleArrays]) -> ExampleArrays:
    return ExampleArrays(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


def _selections(examples: ExampleArrays, choices: Sequence[NDArray[Any]]) -> Iterator[ExampleArrays]:
    """For each array of groups' numbers, those groups."""
    inputs, row_sizes, group_sizes, targets = examples
    row_starts, group_starts = np.cumsum(row_sizes) - row_sizes, np.cumsum(group_sizes) - group_sizes
    for groups in choices:
        rows = _ranges(group_starts[groups], group_sizes[groups])
        yield ExampleArrays(
            inputs[_ranges(row_starts[rows], row_sizes[rows])], row_sizes[rows], group_sizes[groups], targets[rows]
        )


def _ranges(starts: NDArray[Any], sizes: NDArray[Any]) -> NDArray[Any]:
    """The numbers of several ranges, one after another."""
    offsets = np.cumsum(sizes) - sizes
    numbers: NDArray[Any] = np.repeat(starts - offsets, sizes) + np.arange(sizes.sum())
    return numbers
