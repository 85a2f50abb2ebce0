import sys
total = 0
def add(n):
    global total
    total += n * scale
if __name__ == "__main__":
    last, scale = int(sys.stdin.buffer.read()), len("""
""")
    for n in range(last + 1):
        add(n)
    print(total)
