"""Wrong: starts only from currency 1."""
import sys

tokens = sys.stdin.read().split()[::-1]
while tokens:
    currencies = range(1, int(tokens.pop()) + 1)
    rate = {(a, b): float(tokens.pop()) for a in currencies for b in currencies if a != b}
    best = {1: (1.0, [1])}
    for _ in currencies:
        last, best = best, {}
        for (a, b), factor in rate.items():
            if a in last and (b not in best or last[a][0] * factor > best[b][0]):
                best[b] = (last[a][0] * factor, last[a][1] + [b])
        if 1 in best and best[1][0] > 1.01:
            print(*best[1][1])
            break
    else:
        print("no arbitrage sequence exists")
