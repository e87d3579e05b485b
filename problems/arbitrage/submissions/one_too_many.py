"""Wrong: extends one-exchange chains n times, so it allows n + 1 exchanges."""
import sys
from operator import mul
from typing import List, Tuple

Row = List[Tuple[float, str]]


def extend(row: Row, columns: List[Tuple[float, ...]]) -> Row:
    amounts = [amount for amount, _ in row]
    longer = []
    for to, column in enumerate(columns, 1):
        offers = list(map(mul, amounts, column))
        best = max(offers)
        longer.append((best, f"{row[offers.index(best)][1]} {to}"))
    return longer


def solve(rates: List[List[float]]) -> str:
    columns = list(zip(*rates))
    rows = [[(r, f"{i} {j}") for j, r in enumerate(row, 1)] for i, row in enumerate(rates, 1)]
    for _ in rates:
        rows = [extend(row, columns) for row in rows]
        amount, chain = max(row[i] for i, row in enumerate(rows))
        if amount > 1.01:
            return chain
    return "no arbitrage sequence exists"


numbers = map(float, sys.stdin.read().split())
for n in map(int, numbers):
    print(solve([[1.0 if i == j else next(numbers) for j in range(n)] for i in range(n)]))
