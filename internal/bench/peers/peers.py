"""Prints NumPy's samples a second on the classic recipe, or with "peak" its GFLOP/s on a large matrix product."""

import gzip
import sys
import time

import numpy as np


def classic(count: int = 6000) -> float:
    def read(name: str, header: int) -> np.ndarray:
        with gzip.open(f"assets/digits/train-{name}-ubyte.gz") as file:
            return np.frombuffer(file.read(), np.uint8, offset=header)

    images = (0.01 + 0.98 / 255 * read("images-idx3", 16).reshape(-1, 784)[:count]).astype(np.float32)
    targets = (0.01 + 0.98 * np.eye(10)[read("labels-idx1", 8)[:count]]).astype(np.float32)
    random = np.random.default_rng(1)
    first, second = (random.normal(0, n**-0.5, (m, n)).astype(np.float32) for m, n in ((200, 784), (10, 200)))
    start = time.perf_counter()
    for image, target in zip(images, targets):
        hidden = 1 / (1 + np.exp(-(first @ image)))
        output = 1 / (1 + np.exp(-(second @ hidden)))
        error = target - output
        blame = second.T @ error
        second += np.outer(0.1 * error * output * (1 - output), hidden)
        first += np.outer(0.1 * blame * hidden * (1 - hidden), image)
    return count / (time.perf_counter() - start)


def peak(side: int = 1536) -> float:
    matrix = np.ones((side, side), np.float32)
    times = []
    for _ in range(5):
        start = time.perf_counter()
        np.matmul(matrix, matrix)
        times.append(time.perf_counter() - start)
    return 2 * side**3 / min(times) / 1e9


print(peak() if "peak" in sys.argv else classic())
