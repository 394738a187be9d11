import json

from hanpan.cli.bench import bench
from hanpan.study.bench import has_openspiel


def test_bench_reports_both_ways_of_playing_each_game(capsys):
    bench(seconds=0.01, as_json=True)
    speeds = json.loads(capsys.readouterr().out)["speeds"]
    assert [(speed["game"], speed["way"]) for speed in speeds] == [
        (game, way) for game in ("hare-tortoise", "gearworks") for way in ("core", "python")
    ]
    assert all(speed["rate"] > 0 and (speed["ratio"] is not None) == has_openspiel() for speed in speeds)


def test_without_openspiel_bench_says_how_to_compare(capsys, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    bench(seconds=0.01)
    printed = capsys.readouterr().out
    assert "pip install open_spiel" in printed
    assert "ratio" not in printed
