"""The build's cache does each step once, and survives interruptions and other builds."""

import os
import threading

import pytest

from hanpan.site.cache import Cache, digest, read_files


def writing(text):
    return lambda folder: (folder / text).write_text(text)


def test_a_step_runs_once_for_a_key(tmp_path):
    results = [Cache(tmp_path).result("step", key, writing(text)) for key, text in ("1a", "1b", "2c")]
    assert [list(read_files(folder)) for folder in results] == [["a"], ["a"], ["c"]]


def test_an_interrupted_step_starts_afresh(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Cache(tmp_path).result("step", "1", interrupted)
    assert list(read_files(Cache(tmp_path).result("step", "1", writing("whole")))) == ["whole"]


def test_a_result_that_is_no_longer_usable_is_made_again(tmp_path):
    Cache(tmp_path).result("step", "1", writing("a"))
    folder = Cache(tmp_path).result("step", "1", writing("b"), lambda folder: (folder / "b").exists())
    assert list(read_files(folder)) == ["b"]


def test_a_second_build_says_that_it_waits_and_takes_the_first_ones_result(tmp_path):
    is_waiting, found = threading.Event(), []
    cache = Cache(tmp_path, lambda _: is_waiting.set())
    second = threading.Thread(target=lambda: found.extend(read_files(cache.result("step", "1", writing("second")))))

    def first(folder):
        second.start()
        assert is_waiting.wait(60)
        writing("first")(folder)

    Cache(tmp_path).result("step", "1", first)
    second.join()
    assert found == ["first"]


def test_only_results_that_have_long_been_unused_are_dropped(tmp_path):
    cache = Cache(tmp_path)
    unused, used = (cache.result("step", key, writing("a")) for key in "12")
    for mark in tmp_path.rglob("*.done"):
        os.utime(mark, (0, 0))
    cache.result("step", "2", writing("a"))
    cache.result("step", "3", writing("a"))
    assert (unused.exists(), used.exists()) == (False, True)


def test_a_key_tells_names_from_contents_but_ignores_the_order_of_files():
    assert len({digest({"a": b"bc"}), digest({"ab": b"c"}), digest("a", "bc"), digest("ab", "c")}) == 4
    assert digest({"a": b"1", "b": b"2"}) == digest({"b": b"2", "a": b"1"})
