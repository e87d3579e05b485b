"""Right in every group: scales the rates to integers, so that nothing is rounded."""
import sys
from operator import mul
from typing import Iterator, List


def read_columns(n: int, words: Iterator[str]) -> List[List[int]]:
    """Rates by destination, scaled by the power of ten that stands on the diagonal."""
    rows = [["1" if i == j else next(words) for j in range(n)] for i in range(n)]
    parts = [[word.partition(".") for word in column] for column in zip(*rows)]
    places = max(len(tail) for column in parts for _, _, tail in column)
    return [[int("0" + head + tail.ljust(places, "0")) for head, _, tail in c] for c in parts]


def search(columns: List[List[int]], start: int, longest: int) -> List[int]:
    """A shortest profitable walk from start that uses no currency below it."""
    scale = columns[0][0]
    columns = [column[start:] for column in columns[start:]]
    held = [[1] + [0] * (len(columns) - 1)]
    for length in range(1, longest + 1):
        held.append([max(map(mul, held[-1], column)) for column in columns])
        if 100 * held[-1][0] > 101 * scale**length:
            walk = [0]
            for layer in reversed(held[:-1]):
                offers = list(map(mul, layer, columns[walk[0]]))
                walk.insert(0, offers.index(max(offers)))
            return [start + currency + 1 for currency in walk]
    return []


def main() -> None:
    words = iter(sys.stdin.read().split())
    for n in map(int, words):
        columns = read_columns(n, words)
        best: List[int] = []
        for start in range(n):
            best = search(columns, start, len(best) - 2 if best else n) or best
        print(" ".join(map(str, best)) or "no arbitrage sequence exists")


main()
