"""A bot for `bachet check --command`: it reads `n m` and prints its take.

It always takes one piece, so the check shows how to beat it. Make it better.
"""

import sys

for line in sys.stdin:
    pieces, limit = map(int, line.split())
    print(1, flush=True)
