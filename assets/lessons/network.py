"""A neural network in NumPy that learns to read handwritten digits. Keep it beside MNIST's four files."""
import gzip
import os

import numpy as np


def read(name, header):
    file = open(name, "rb") if os.path.exists(name) else gzip.open(name + ".gz")
    with file:
        return np.frombuffer(file.read(), dtype=np.uint8, offset=header)


def load(part):
    images = read(part + "-images-idx3-ubyte", 16).reshape(-1, 784)
    return images, read(part + "-labels-idx1-ubyte", 8)


def scale(image):
    return image / 255 * 0.98 + 0.01


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def forward(W1, W2, x):
    hidden = sigmoid(W1 @ x)
    output = sigmoid(W2 @ hidden)
    return hidden, output


def learn(W1, W2, x, target, rate):
    hidden, output = forward(W1, W2, x)
    delta2 = (target - output) * output * (1 - output)
    delta1 = (W2.T @ delta2) * hidden * (1 - hidden)
    W2 += rate * np.outer(delta2, hidden)
    W1 += rate * np.outer(delta1, x)


if __name__ == "__main__":
    random = np.random.default_rng(1)
    W1 = random.normal(0, 1 / np.sqrt(784), (100, 784))
    W2 = random.normal(0, 1 / np.sqrt(100), (10, 100))
    for image, label in zip(*load("train")):
        target = np.full(10, 0.01)
        target[label] = 0.99
        learn(W1, W2, scale(image), target, 0.3)
    right = []
    for image, label in zip(*load("t10k")):
        hidden, output = forward(W1, W2, scale(image))
        right.append(output.argmax() == label)
    print(f"Test accuracy: {np.mean(right):.1%}")
