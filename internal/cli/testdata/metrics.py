"""Prints what scikit-learn makes of the CSV that glassnet exports, with the keys of `glassnet report --json`."""

import csv
import json
import sys

import numpy as np
from sklearn import dummy, linear_model, metrics, pipeline, preprocessing

with open(sys.argv[1], encoding="utf-8-sig") as file:
    header, *rows = csv.reader(file)
cells = np.array(rows)
part = header.index("set")
inputs = cells[:, : part - 1].astype(float)
labels = cells[:, part - 1]
predicted = cells[:, header.index("predicted")]
test = cells[:, part] == "test"
classes = sys.argv[2:]
if not classes:
    labels = labels.astype(float)
    predicted = predicted.astype(float)
truth = labels[test]
predicted = predicted[test]


def answers_of(model):
    scaled = pipeline.make_pipeline(preprocessing.StandardScaler(), model)
    return scaled.fit(inputs[~test], labels[~test]).predict(inputs[test])


def rmse(answers):
    return metrics.mean_squared_error(truth, answers) ** 0.5


figures = {"held_out": int(test.sum())}
if classes:
    by_class = {"labels": classes, "average": None, "zero_division": 0}
    figures |= {
        "accuracy": metrics.accuracy_score(truth, predicted),
        "baseline_accuracy": metrics.accuracy_score(truth, answers_of(dummy.DummyClassifier())),
        "linear_accuracy": metrics.accuracy_score(truth, answers_of(linear_model.LogisticRegression(max_iter=1000))),
        "confusion": metrics.confusion_matrix(truth, predicted, labels=classes).tolist(),
        "precision": metrics.precision_score(truth, predicted, **by_class).tolist(),
        "recall": metrics.recall_score(truth, predicted, **by_class).tolist(),
    }
else:
    figures |= {
        "rmse": rmse(predicted),
        "mae": metrics.mean_absolute_error(truth, predicted),
        "r2": metrics.r2_score(truth, predicted),
        "baseline_rmse": rmse(answers_of(dummy.DummyRegressor())),
        "linear_rmse": rmse(answers_of(linear_model.LinearRegression())),
    }
print(json.dumps(figures))
