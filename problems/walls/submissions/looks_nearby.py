"""Partly right: never shuts in a single square, but does not see larger parts being cut off."""

n, k = map(int, input().split())
free = {("H", r, c) for r in range(1, n) for c in range(1, n + 1)}
free |= {("V", c, r) for _, r, c in free}
for _ in range(2 * k):
    letter, row, column = input().split()
    free.remove((letter, int(row), int(column)))


def exits(r: int, c: int) -> int:
    return len(free & {("H", r, c), ("H", r - 1, c), ("V", r, c), ("V", r, c - 1)})


for letter, r, c in sorted(free):
    if exits(r, c) > 1 and exits(r + (letter == "H"), c + (letter == "V")) > 1:
        free.remove((letter, r, c))
        print(letter, r, c, flush=True)
        if input() == "END":
            break
else:
    print("STOP")
