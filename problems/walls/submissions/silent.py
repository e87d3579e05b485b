"""Wrong: expects one line too many on the most crowded board, and waits for it in silence."""

n, k = map(int, input().split())
given = [input().strip() for _ in range(2 * k + (k == 19))]
leader = list(range(n * n))


def find(square: int) -> int:
    return square if leader[square] == square else find(leader[square])


for square in range(n * n):
    r, c = square // n + 1, square % n + 1
    for wall, step, inner in (f"H {r} {c}", n, r < n), (f"V {r} {c}", 1, c < n):
        if not inner or wall in given:
            continue
        if find(square) == find(square + step):
            print(wall, flush=True)
            input()
        leader[find(square + step)] = find(square)
print("STOP")
