"""Runs exported NumPy scripts, after so many epochs if a number is given, and prints their classes and outputs."""

import json
import runpy
import sys

import numpy as np

answers = []
for job in json.loads(sys.argv[1]):
    model = runpy.run_path(job["Path"])
    for epochs in sys.argv[2:]:
        model["train"](model["POINTS"][:, :-1], model["POINTS"][:, -1], int(epochs))
    row = job.get("Cells") or np.float32(job["Inputs"])
    answers.append({"Classes": model["CLASSES"], "Outputs": model["predict"](row)[0].tolist()})
print(json.dumps(answers))
