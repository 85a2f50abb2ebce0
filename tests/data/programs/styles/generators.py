def near(row, col):
    for step in (-1, 1):
        yield row + step, col
        yield row, col + step


def twice(cell):
    yield from near(*cell)
    yield cell


def totals():
    total = 0
    while total < 99:
        total += yield total


found = []
for cell in twice((2, 3)):
    found.append(cell)
adder = totals()
next(adder)
adder.send(4)
last = adder.send(5)
squares = {k: k * k for k in range(4) if k % 2}
firsts = [p for p, q in list(near(0, 0))]
if (size := len(firsts)) > 2:
    found.sort(key=lambda each: -each[0])
print(found, squares, size, last)
