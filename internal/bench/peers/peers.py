"""Does the job that the arguments name with NumPy or PyTorch, and prints its figure."""

import gzip
import sys
import time

import numpy as np


def read_digits(half: str) -> tuple[np.ndarray, np.ndarray]:
    def read(name: str, header: int) -> np.ndarray:
        with gzip.open(f"assets/digits/{half}-{name}-ubyte.gz") as file:
            return np.frombuffer(file.read(), np.uint8, offset=header)

    return read("images-idx3", 16).reshape(-1, 784), read("labels-idx1", 8)


def classic(count: int = 6000) -> float:
    """Returns NumPy's samples a second on the classic recipe."""
    pixels, labels = read_digits("train")
    images = (0.01 + 0.98 / 255 * pixels[:count]).astype(np.float32)
    targets = (0.01 + 0.98 * np.eye(10)[labels[:count]]).astype(np.float32)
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
    """Returns GFLOP/s on a large matrix product."""
    matrix = np.ones((side, side), np.float32)
    times = []
    for _ in range(5):
        start = time.perf_counter()
        np.matmul(matrix, matrix)
        times.append(time.perf_counter() - start)
    return 2 * side**3 / min(times) / 1e9


def quick(neurons: str, batch: str, rate: str) -> float:
    """Returns PyTorch's seconds for one epoch of the quick recipe and a test, whatever accuracy that gives."""
    import torch  # It takes seconds to load, which the other jobs are spared.

    def tensors(half: str) -> tuple[torch.Tensor, torch.Tensor]:
        pixels, labels = read_digits(half)
        return torch.tensor(pixels) / 255, torch.tensor(labels).long()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # Adam's decaying means would slow it down. Glassnet flushes them too.
    torch.manual_seed(1)
    images, labels = tensors("train")
    test_images, test_labels = tensors("t10k")
    hidden = torch.nn.Linear(784, int(neurons))
    output = torch.nn.Linear(int(neurons), 10)
    for layer in (hidden, output):
        torch.nn.init.kaiming_normal_(layer.weight)
        torch.nn.init.zeros_(layer.bias)
    network = torch.nn.Sequential(hidden, torch.nn.ReLU(), output)
    optimizer = torch.optim.Adam(network.parameters(), float(rate))
    batches = torch.randperm(len(labels)).split(int(batch))
    decay = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, len(batches), float(rate) / 100)

    start = time.perf_counter()
    for chosen in batches:
        optimizer.zero_grad(set_to_none=True)
        torch.nn.functional.cross_entropy(network(images[chosen]), labels[chosen]).backward()
        optimizer.step()
        decay.step()
    with torch.no_grad():
        accuracy = (network(test_images).argmax(1) == test_labels).float().mean()
    seconds = time.perf_counter() - start
    if accuracy < 0.96:
        sys.exit(f"PyTorch reached only {accuracy}, so it follows another recipe")
    return seconds


JOBS = {"classic": classic, "peak": peak, "torch": quick}
print(JOBS[sys.argv[1]](*sys.argv[2:]))
