"""Wrong: reads each coordinate as one character, and crashes on a wall in row or column 10."""

n, k = map(int, input().split())
group = {(r, c): r * n + c for r in range(1, n) for c in range(1, n)}


def link(letter: str, r: int, c: int) -> bool:
    """Joins the ends of a wall, unless they are joined already. The border is group 0."""
    start = (r, c - 1) if letter == "H" else (r - 1, c)
    low, high = sorted((group.get(start, 0), group.get((r, c), 0)))
    group.update({corner: low for corner in group if group[corner] == high})
    return low != high


for _ in range(2 * k):
    letter, _, row, _, column = input()
    link(letter, int(row), int(column))
for r in range(1, n + 1):
    for c in range(1, n + 1):
        for letter in "HV":
            if link(letter, r, c):
                print(letter, r, c, flush=True)
                input()
print("STOP")
