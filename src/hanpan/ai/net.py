# Compiled by mypyc.
"""A small neural net in the style of NNUE: sparse inputs, one hidden layer, and up to three outputs.

The activation is the square of a clipped ReLU, through which inputs multiply each other. The net is quantized to
integers, so every build gives the same numbers, and its limits are such that no sum can overflow.

The hidden units are worked on in blocks of a fixed size, and the weights are padded to a fixed length. After one check
of those lengths, the C compiler can see that a loop over a block stays in bounds. It then uses SIMD instructions,
which make the net about six times faster.
"""

from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64

from hanpan.core.bits import either

# A hidden unit's sum is clipped at this, which stands for 1. It is the largest number whose square fits 16 bits.
HIDDEN_SCALE: Final = 181
OUTPUT_SCALE: Final = 256
MAX_HIDDEN_WEIGHT: Final = 127
MAX_OUTPUT_WEIGHT: Final = 1023
OUTPUTS: Final = 3
MAX_ACTIVE_INPUTS: Final = 96

_BLOCK: Final = 64
# Room for a net's hidden weights. The block after them stays 0.
_CAPACITY: Final = 3 << 20
_UNSCALE: Final = 1.0 / (HIDDEN_SCALE * HIDDEN_SCALE * OUTPUT_SCALE)


class Features:
    """A net's active inputs, written one one-hot group at a time.

    `one` encodes a value from 0 to `size` - 1, and clamps any other. `two` and `three` encode a combination of values.
    """

    def __init__(self) -> None:
        self.inputs: Final = vec[i64]([0] * (MAX_ACTIVE_INPUTS + 3))  # `Net` pads them to a multiple of four.
        self.count: i64 = 0
        # Where the next group starts. Setting it back shares the groups among several things of one kind.
        self.offset: i64 = 1

    def clear(self, offset: i64) -> None:
        """Input 0 is the bias, so a net's first group is at offset 1."""
        self.count = 0
        self.offset = offset

    def one(self, value: i64, size: i64) -> None:
        self._add(_clamp(value, size), size)

    def two(self, a: i64, a_size: i64, b: i64, b_size: i64) -> None:
        self._add(_clamp(a, a_size) * b_size + _clamp(b, b_size), a_size * b_size)

    def three(self, a: i64, a_size: i64, b: i64, b_size: i64, c: i64, c_size: i64) -> None:
        index = (_clamp(a, a_size) * b_size + _clamp(b, b_size)) * c_size + _clamp(c, c_size)
        self._add(index, a_size * b_size * c_size)

    def _add(self, index: i64, size: i64) -> None:
        self.inputs[self.count] = self.offset + index
        self.count += 1
        self.offset += size


def _clamp(value: i64, size: i64) -> i64:
    return either(value < 0, 0, either(value < size, value, size - 1))


class Weights:
    """A net's quantized weights.

    `hidden` has `width` signed bytes for each input, times `HIDDEN_SCALE`. `output` has `width` numbers for each of
    the `OUTPUTS`, times `OUTPUT_SCALE`.
    """

    def __init__(self, width: i64, hidden: bytes, output: Sequence[int]) -> None:
        if width % _BLOCK or len(hidden) > _CAPACITY:
            raise ValueError(f"A net's width is a multiple of {_BLOCK}, with at most {_CAPACITY} hidden weights.")
        if len(output) != width * OUTPUTS or max(map(abs, output)) > MAX_OUTPUT_WEIGHT:
            raise ValueError(f"Each hidden unit has {OUTPUTS} output weights, of at most {MAX_OUTPUT_WEIGHT}.")
        self.width: Final = width
        self.hidden: Final = vec[i16]([0] * (_CAPACITY + _BLOCK))
        for index in range(i64(len(hidden))):
            self.hidden[index] = (i16(hidden[index]) ^ 128) - 128
        self.output: Final = vec[i16](output)


class _Block:
    """One block of hidden units: its place among them, its output weights, and its working memory."""

    def __init__(self, weights: Weights, start: i64) -> None:
        self.start: Final = start
        self.bias: Final = weights.hidden[start : start + _BLOCK]
        self.first: Final = weights.output[start : start + _BLOCK]
        self.second: Final = weights.output[weights.width + start : weights.width + start + _BLOCK]
        self.third: Final = weights.output[2 * weights.width + start : 2 * weights.width + start + _BLOCK]
        self.shared: Final = self.bias[:]


class Net:
    """The forward pass over a set of weights. The weights may be shared, but this working memory may not."""

    def __init__(self, weights: Weights) -> None:
        self._hidden: Final = weights.hidden
        self._width: Final = weights.width
        self._blocks: Final = vec[_Block]([_Block(weights, start) for start in range(0, weights.width, _BLOCK)])
        self._units: Final = vec[i16]([0] * _BLOCK)
        self.first = 0.0
        self.second = 0.0
        self.third = 0.0

    def set_shared_inputs(self, features: Features) -> None:
        """Accumulate the inputs that all the following runs have in common, so that each run adds only its own."""
        for block in self._blocks:
            self._accumulate(block.start, block.bias, features, block.shared)

    def run(self, features: Features) -> None:
        first: i64 = 0
        second: i64 = 0
        third: i64 = 0
        units = self._units
        for block in self._blocks:
            self._accumulate(block.start, block.shared, features, units)
            _activate(units)
            first += _dot(units, block.first)
            second += _dot(units, block.second)
            third += _dot(units, block.third)
        self.first = float(first) * _UNSCALE
        self.second = float(second) * _UNSCALE
        self.third = float(third) * _UNSCALE

    def first_output(self, features: Features) -> float:
        """The first output alone, which is quicker than `run`."""
        first: i64 = 0
        units = self._units
        for block in self._blocks:
            self._accumulate(block.start, block.shared, features, units)
            _activate(units)
            first += _dot(units, block.first)
        return float(first) * _UNSCALE

    def _accumulate(self, start: i64, base: vec[i16], features: Features, out: vec[i16]) -> None:
        """Write to `out` the sums of the block at `start`: `base`, plus the weights of each active input."""
        hidden, width, inputs, count = self._hidden, self._width, features.inputs, features.count
        if len(hidden) != _CAPACITY + _BLOCK or len(base) != _BLOCK or len(out) != _BLOCK:
            return
        for unit in range(i64(_BLOCK)):
            out[unit] = base[unit]
        # Four inputs are added at a time. Those past the last are out of range, and so get the block of zeros.
        inputs[count] = inputs[count + 1] = inputs[count + 2] = _CAPACITY
        for at in range(0, count, 4):
            a, b = inputs[at] * width + start, inputs[at + 1] * width + start
            c, d = inputs[at + 2] * width + start, inputs[at + 3] * width + start
            # Written out, since the C compiler must see these bounds and may not inline a call.
            if not 0 <= a < _CAPACITY:
                a = _CAPACITY
            if not 0 <= b < _CAPACITY:
                b = _CAPACITY
            if not 0 <= c < _CAPACITY:
                c = _CAPACITY
            if not 0 <= d < _CAPACITY:
                d = _CAPACITY
            for unit in range(i64(_BLOCK)):
                out[unit] += hidden[a + unit] + hidden[b + unit] + hidden[c + unit] + hidden[d + unit]


def _activate(units: vec[i16]) -> None:
    if len(units) == _BLOCK:
        for unit in range(i64(_BLOCK)):
            level = units[unit]
            if level < 0:
                level = 0
            if level > HIDDEN_SCALE:
                level = HIDDEN_SCALE
            units[unit] = level * level


def _dot(units: vec[i16], weights: vec[i16]) -> i64:
    total: i32 = 0
    if len(units) == _BLOCK and len(weights) == _BLOCK:
        for unit in range(i64(_BLOCK)):
            total += i32(units[unit]) * i32(weights[unit])
    return i64(total)
