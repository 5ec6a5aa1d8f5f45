"""The plain Python programs that Bachet is timed against."""

import functools
import json
import sys


def batch(path: str) -> None:
    with open(path, encoding="utf-8") as lines:
        for number, line in enumerate(lines, 1):
            words = line.split()
            heap, limit = int(words[0]), int(words[2])
            rounds, spare = divmod(heap, limit + 1)
            answer = {
                "line": number,
                "heaps": [heap],
                "outcome": "win" if spare else "loss",
                "moves": [str(spare)] if spare else [],
                "winning": [[heap - spare]] if spare else [],
                "more": False,
                "plies": 2 * rounds + (spare > 0),
                "grundy": spare,
            }
            print(json.dumps(answer, separators=(",", ":")))


@functools.cache
def plies(a: int, b: int) -> int:
    """Two heaps, +1 and x2, to 2000."""
    if a + b >= 2000:
        return 0
    options = [plies(a + 1, b), plies(a * 2, b), plies(a, b + 1), plies(a, b * 2)]
    return 1 + min((option for option in options if option % 2 == 0), default=max(options))


if __name__ == "__main__":
    sys.setrecursionlimit(100_000)
    if sys.argv[1] == "batch":
        batch(sys.argv[2])
    else:
        print(plies(1, 1))
