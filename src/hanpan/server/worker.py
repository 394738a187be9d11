"""A process in which bots think. It reads a bot's name, a seed and a view, and writes a move's notation."""

import ctypes
import faulthandler
import os
import pickle
import signal
import sys
from traceback import format_tb

from hanpan.bots.registry import bot

_PR_SET_PDEATHSIG = 1


def main(seconds: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)
    while True:
        # Elsewhere an orphan ends by its closed pipes, or if it hangs, by a watchdog that needs no interpreter lock.
        try:
            name, seed, view = pickle.load(sys.stdin.buffer)
            faulthandler.dump_traceback_later(seconds, exit=True)
            answers.write(f"{bot(name, seed).choose(view)}\n".encode())
        except (EOFError, BrokenPipeError):
            return
        except Exception as error:
            # Only its kind: a message may name the cards in the bot's hand, and the host who reads this may be playing.
            sys.exit(f"hanpan: A bot raised {type(error).__name__} in\n{''.join(format_tb(error.__traceback__))}")
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main(float(sys.argv[1]))
