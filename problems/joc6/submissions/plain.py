"""Right: Nim on the diagonal."""

with open("joc6.in", "rb") as source, open("joc6.out", "w") as answers:
    while (n := int(source.readline())) != 0:
        nim_sum = 0
        for row in range(n):
            nim_sum ^= int(source.readline().split()[row])
        print(1 if nim_sum else 2, file=answers)
