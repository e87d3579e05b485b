"""Wrong: plays misere Nim, in which the last move loses."""


def first_wins(heaps: list[int]) -> bool:
    nim_sum = 0
    for heap in heaps:
        nim_sum ^= heap
    return nim_sum == 0 if max(heaps) <= 1 else nim_sum != 0


with open("joc6.in") as lines, open("joc6.out", "w") as out:
    while n := int(next(lines)):
        taxes = [int(next(lines).split()[i]) for i in range(n)]
        print(1 if first_wins(taxes) else 2, file=out)
