"""The file that holds a game's trained nets.

It is gzip of a line of JSON and then each net's hidden weights, a signed byte each. The JSON has the `games` that the
nets learned from, and for the `value` and the `policy` net its `inputs`, its `width` and its `output` weights. Its
`version` is the thousands of games and a digest of the rest, as in ``300k-1a2b3c4d``.
"""

import gzip
import hashlib
import json
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hanpan.ai.net import Weights

_GZIP = 16 + zlib.MAX_WBITS


class Shape(NamedTuple):
    """A net's numbers of inputs and of hidden units."""

    inputs: int
    width: int


class Layers(NamedTuple):
    """A net's quantized weights, as `Weights` takes them."""

    width: int
    hidden: bytes
    output: Sequence[int]


class Nets(NamedTuple):
    """A game's two nets."""

    value: Weights
    policy: Weights


def encode_weights(value: Layers, policy: Layers, games: int) -> bytes:
    def described(net: Layers) -> dict[str, object]:
        return {"inputs": len(net.hidden) // net.width, "width": net.width, "output": list(net.output)}

    header, hidden = (
        {"games": games, "value": described(value), "policy": described(policy)},
        value.hidden + policy.hidden,
    )
    version = f"{games // 1000}k-{hashlib.sha256(json.dumps(header).encode() + hidden).hexdigest()[:8]}"
    # Only runs of zeros repeat. Looking for other matches is slow, and makes the file larger.
    packer = zlib.compressobj(wbits=_GZIP, strategy=zlib.Z_RLE)
    return packer.compress(json.dumps({"version": version, **header}).encode() + b"\n" + hidden) + packer.flush()


def decode_layers(data: bytes) -> tuple[Layers, Layers, int]:
    """The inverse of `encode_weights`."""
    line, _, hidden = gzip.decompress(data).partition(b"\n")
    header = json.loads(line)
    value, policy = header["value"], header["policy"]
    split = value["inputs"] * value["width"]
    return (
        Layers(value["width"], hidden[:split], value["output"]),
        Layers(policy["width"], hidden[split:], policy["output"]),
        header["games"],
    )


def decode_weights(data: bytes) -> Nets:
    value, policy, _ = decode_layers(data)
    return Nets(Weights(*value), Weights(*policy))


@cache
def read_weights(path: Path) -> Nets:
    return decode_weights(path.read_bytes())


@cache
def read_version(path: Path) -> str:
    """The weights' version, without the cost of loading them."""
    with gzip.open(path) as file:
        version: str = json.loads(file.readline())["version"]
    return version
