"""A net in floating point, which JAX and Optax train, and the losses of the value net and the policy net."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array

from hanpan.ai.net import HIDDEN_SCALE, MAX_HIDDEN_WEIGHT, MAX_OUTPUT_WEIGHT, OUTPUT_SCALE, OUTPUTS
from hanpan.ai.weights import Layers, Shape
from hanpan.core.state import MAX_PLAYERS
from hanpan.study.replay_buffer import BATCH_ROWS, Batch

# From a batch's outputs, targets and groups, the loss of each row.
Loss = Callable[[Array, Array, Array], Array]
# The hidden and the output layer.
Parameters = tuple[Any, Any]

_LIMITS = MAX_HIDDEN_WEIGHT / HIDDEN_SCALE, MAX_OUTPUT_WEIGHT / OUTPUT_SCALE
_ADAM = optax.chain(optax.scale_by_adam(b2=0.995, eps=1e-6), optax.add_decayed_weights(0.02))
# The output layer learns this much faster, since its weights grow larger.
_RATE_FACTORS = 1.0, 3.0
# The nets that play are an average of the parameters after each round, in which the latest have this weight.
_LATEST_WEIGHT = 0.4
# Chances depend on differences between seats alone. This pull to 0 keeps the outputs from drifting.
_CENTRING = 0.002
_MARGIN_WEIGHT = 0.25
# An input that was in fewer batches has little but its random start.
_LEAST_BATCHES = 8


class Learner:
    """One net, its optimizer's state, and the running average of its parameters."""

    def __init__(self, layers: Parameters, loss: Loss) -> None:
        self._loss = loss
        self._parameters = jax.tree.map(jnp.array, layers)
        self._average = jax.tree.map(jnp.array, layers)
        self._adam = _ADAM.init(self._parameters)
        self._batches_seen = np.zeros(len(layers[0]), int)

    def load(self, layers: Layers) -> None:
        """Go on from trained weights. An input that they never saw keeps its random start."""
        hidden = np.frombuffer(layers.hidden, np.int8).reshape(-1, layers.width)
        is_trained = np.asarray(hidden.any(axis=1))
        self._batches_seen = _LEAST_BATCHES * is_trained
        loaded = (
            np.where(is_trained[:, None], hidden / HIDDEN_SCALE, self._parameters[0]),
            np.reshape(layers.output, (OUTPUTS, -1)).T / OUTPUT_SCALE,
        )
        self._parameters, self._average = (jax.tree.map(jnp.float32, loaded) for _ in range(2))

    def step(self, batch: Batch, rate: float) -> float:
        """One step of gradient descent. Returns the loss."""
        # JAX's sparse products are several times slower on a processor than SciPy's.
        sums = batch.inputs @ np.asarray(self._parameters[0])
        loss, (by_sums, by_output) = _gradients(self._loss, sums, self._parameters[1], batch.targets, batch.groups)
        gradients = batch.inputs.T @ np.asarray(by_sums), by_output
        self._parameters, self._adam = _update(self._parameters, self._adam, gradients, rate)
        self._batches_seen[batch.inputs.indices] += 1
        return float(loss)

    def end_round(self) -> None:
        self._average = optax.incremental_update(self._parameters, self._average, _LATEST_WEIGHT)

    def quantized(self) -> Layers:
        """The average. An input that was hardly seen gets no weights, which keeps the file small."""
        hidden, output = (np.asarray(layer) for layer in self._average)
        hidden = np.rint(hidden * HIDDEN_SCALE).astype(np.int8) * (self._batches_seen >= _LEAST_BATCHES)[:, None]
        return Layers(hidden.shape[1], hidden.tobytes(), np.rint(output.T * OUTPUT_SCALE).astype(int).ravel().tolist())


def random_parameters(shape: Shape, rng: np.random.Generator) -> Parameters:
    hidden = rng.normal(0, 0.025, shape).astype(np.float32)
    hidden[0] = rng.normal(0.25, 0.1, shape.width)
    return hidden, rng.normal(0, 0.01, (shape.width, OUTPUTS)).astype(np.float32)


@partial(jax.jit, static_argnums=0)
def _gradients(loss: Loss, sums: Array, output: Array, targets: Array, groups: Array) -> Any:
    def mean_loss(sums: Array, output: Array) -> Array:
        losses = loss(jnp.clip(sums, 0, 1) ** 2 @ output, targets, groups)
        return jnp.sum(losses, where=groups >= 0) / (groups.max() + 1)

    return jax.value_and_grad(mean_loss, argnums=(0, 1))(sums, output)


@partial(jax.jit, donate_argnums=(0, 1))
def _update(parameters: Parameters, adam: Any, gradients: Parameters, rate: float) -> tuple[Parameters, Any]:
    steps, adam = _ADAM.update(gradients, adam, parameters)

    def moved(layer: Array, step: Array, factor: float, limit: float) -> Array:
        return jnp.clip(layer - rate * factor * step, -limit, limit)

    return jax.tree.map(moved, parameters, steps, _RATE_FACTORS, _LIMITS), adam


def _group_sums(numbers: Array, groups: Array) -> Array:
    """For each row, the sum over its group."""
    index = groups % BATCH_ROWS
    return jax.ops.segment_sum(numbers, index, BATCH_ROWS)[index]


def _log_softmax(logits: Array, groups: Array, rest: Array | float = 0.0) -> Array:
    """Within each group. `rest` is the weight of a further member whose logit is 0."""
    mean = jax.lax.stop_gradient(_group_sums(logits, groups) / _group_sums(jnp.ones_like(logits), groups))
    centred = jnp.clip(logits - mean, -40, 40)
    return centred - jnp.log(_group_sums(jnp.exp(centred), groups) + rest * jnp.exp(-jnp.clip(mean, -40, 40)))


def value_loss(outputs: Array, targets: Array, groups: Array) -> Array:
    """Cross-entropy for the winner and for each pair's order, and squared error for the margin; as in `Evaluator`."""
    (logits, strengths, margins), (win, ahead, margin, code) = outputs.T, targets.T
    solo = (code == 1).astype(jnp.float32)
    others = _group_sums(jnp.ones_like(win), groups) - 1 + solo
    winner = -win * _log_softmax(logits, groups, solo) + solo * (1 - win) * jax.nn.softplus(logits)
    # A seat's rivals are in the rows just before and after its own. Each pair is counted at its second row.
    pairs = solo * jax.nn.softplus(strengths) - strengths * (others - ahead)
    for shift in range(1, MAX_PLAYERS):
        pairs += (jnp.roll(groups, shift) == groups) * jnp.logaddexp(strengths, jnp.roll(strengths, shift))
    centre = (1 - solo) * (_group_sums(logits, groups) ** 2 + _group_sums(strengths, groups) ** 2) / (others + 1) ** 2
    squared = _MARGIN_WEIGHT * (margins - margin) ** 2
    losses: Array = (code != 2) * winner + pairs / jnp.maximum(others, 1) + squared + _CENTRING * centre
    return losses


@cache
def policy_loss(temperature: float) -> Loss:
    """One function for each temperature, so that JAX compiles it once."""
    return partial(_divergence, temperature)


def _divergence(temperature: float, outputs: Array, targets: Array, groups: Array) -> Array:
    """The KL divergence between the softmaxes of the search's values and of the ratings, among the candidates."""
    wanted = _log_softmax(targets[:, 0] / temperature, groups)
    return temperature * jnp.exp(wanted) * (wanted - _log_softmax(outputs[:, 0] / temperature, groups))
