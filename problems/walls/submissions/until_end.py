"""Right: sends the safe walls first, then goes on until END, which costs nothing."""

n, k = map(int, input().split())
given = {input().strip() for _ in range(2 * k)}
part = {(r, c): {(r, c)} for r in range(1, n + 1) for c in range(1, n + 1)}
safe: list[str] = []
needed: list[str] = []
for r, c in list(part):
    for wall, other in (f"H {r} {c}", (r + 1, c)), (f"V {r} {c}", (r, c + 1)):
        if other in part and wall not in given:
            (safe if other in part[r, c] else needed).append(wall)
            joined = part[r, c] | part[other]
            part.update(dict.fromkeys(joined, joined))
for wall in safe + needed:
    print(wall, flush=True)
    if input() == "END":
        break
