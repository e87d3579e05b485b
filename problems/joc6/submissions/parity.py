"""Wrong: counts the moves as if each took 1, so the parity of the sum decides."""

with open("joc6.in") as source, open("joc6.out", "w") as answers:
    for size in iter(source.readline, "0\n"):
        total = sum(int(source.readline().split()[i]) for i in range(int(size)))
        answers.write("1\n" if total % 2 else "2\n")
