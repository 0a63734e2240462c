"""scikit-learn's MLP on tables, with the usual preparation.

  tables.py write FOLDER    writes the tables that scikit-learn ships, and a generated one, as CSV
  tables.py fit             reads {"path", "label", "regression", "held_out", "seed"} and prints the score and the seconds
"""

import csv
import json
import sys
import time
import warnings

import numpy as np
from sklearn import datasets
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.impute import SimpleImputer
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def save(path, header, rows):
    with open(path, "w", newline="") as file:
        csv.writer(file).writerows([header, *rows])


def customers(count=50_000):
    """Whether a customer leaves follows from products of numbers and texts, and from chance. A tenth of some cells is missing."""
    rng = np.random.default_rng(1)
    age, spend, calls, months = rng.normal(size=(4, count))
    plan, town, pays = (rng.integers(values, size=count) for values in (4, 30, 3))
    pull = np.sin(2 * age) + spend * calls + (plan == 1) * months * 2 + rng.normal(size=30)[town] * 0.7 - (pays == 0) * spend
    columns = [
        np.round(45 + 12 * age).astype(int), np.round(np.exp(4 + spend / 2), 2), np.round(5 + calls, 1), np.round(30 + 8 * months),
        np.array(["basic", "plus", "family", "student"])[plan], np.char.add("town ", town.astype(str)),
        np.array(["card", "cash", "bank"])[pays],
    ]
    columns = [column.astype(str) for column in columns]
    for column in columns[0], columns[3], columns[6]:
        column[rng.random(count) < 0.1] = ""
    left = np.where(pull + rng.normal(size=count) / 2 > 0, "yes", "no")
    return ["age", "spend", "calls", "months", "plan", "town", "pays", "target"], zip(*columns, left)


def write(folder):
    for name in "wine", "breast_cancer", "digits", "diabetes":
        table = getattr(datasets, "load_" + name)()
        save(f"{folder}/{name}.csv", [*table.feature_names, "target"], [[*row, label] for row, label in zip(table.data, table.target)])
    save(f"{folder}/customers.csv", *customers())


def as_numbers(column):
    """Returns None for a column of text."""
    try:
        return np.array([np.nan if cell in ("", "NA") else float(cell) for cell in column])
    except ValueError:
        return None


def fit(path, label, regression, held_out, seed):
    """The time is that of reading, preparing and fitting. It leaves out Python's start and its imports."""
    began = time.perf_counter()
    with open(path, newline="") as file:
        columns = {name: cells for name, *cells in zip(*csv.reader(file))}
    labels = np.array(columns.pop(label), float if regression else str)
    inputs = np.empty((len(labels), len(columns)), object)
    numbers, texts = [], []
    for place, cells in enumerate(columns.values()):
        parsed = as_numbers(cells)
        (texts if parsed is None else numbers).append(place)
        inputs[:, place] = cells if parsed is None else parsed
    preparation = ColumnTransformer([
        ("numbers", make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), numbers),
        ("texts", OneHotEncoder(handle_unknown="ignore"), texts),
    ], sparse_threshold=0)
    network = MLPClassifier(random_state=seed)
    if regression:
        network = TransformedTargetRegressor(MLPRegressor(random_state=seed), transformer=StandardScaler())
    test = np.array(held_out)
    model = make_pipeline(preparation, network).fit(inputs[~test], labels[~test])
    seconds = time.perf_counter() - began
    return {"score": model.score(inputs[test], labels[test]), "seconds": seconds}


if sys.argv[1] == "write":
    write(sys.argv[2])
else:
    warnings.simplefilter("ignore")  # The default 200 epochs often end before it has converged.
    print(json.dumps([fit(**job) for job in json.load(sys.stdin)]))
