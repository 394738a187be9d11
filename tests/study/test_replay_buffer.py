import numpy as np

from hanpan.study.replay_buffer import BATCH_ROWS, ExampleArrays, ReplayBuffer


def examples(first, groups):
    """Groups of one to six rows. A row's targets are its group's number and size, and its one input is that size."""
    numbers = np.arange(first, first + groups)
    sizes = (numbers % 6 + 1).astype(np.int32)
    targets = np.repeat(np.column_stack([numbers, sizes, sizes, sizes]), sizes, axis=0).astype(np.float32)
    return ExampleArrays(targets[:, 1].astype(np.int16), np.ones(len(targets), np.int32), sizes, targets)


def test_every_example_is_learned_once_with_its_whole_group_and_among_those_of_other_rounds():
    buffer, rng, learned = ReplayBuffer(7), np.random.default_rng(0), []
    for number, rounds in enumerate([1, 2, 3, 2, 1]):
        buffer.add([examples(3000 * number, 1000), examples(3000 * number + 1000, 2000)], rounds, rng)
        for batch in buffer.take_round(rng):
            real = batch.groups >= 0
            groups, (numbers, sizes, _, _) = batch.groups[real], batch.targets[real].T
            assert len(batch.groups) == BATCH_ROWS
            assert (np.bincount(groups)[groups] == sizes).all()
            assert (batch.inputs[real].indices == sizes).all()
            assert len(set(numbers // 3000)) == [1, 1, 2, 2, 3][number]
            learned += dict(zip(groups, numbers, strict=True)).values()
    assert sorted(learned) == list(range(15000))
