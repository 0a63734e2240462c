"""Runs all the exported PyTorch scripts that standard input lists, since importing torch is slow. It prints the answers."""

import contextlib
import io
import json
import runpy
import sys

import torch
from torch import nn

torch.set_num_threads(1)
torch.manual_seed(1)


def use_masks(model, masks):
    """Makes each nn.Dropout of a model take its masks from a list, which has a row for each point that is learnt."""
    dropouts = [module for module in model if isinstance(module, nn.Dropout)]
    for module, rows in zip(dropouts, masks, strict=True):

        def forward(signal, module=module, rows=iter(rows)):
            if not module.training:
                return signal
            return signal * torch.tensor([next(rows) for _ in signal]) / (1 - module.p)

        module.forward = forward


def answer(job):
    sys.argv = [job["Path"], *(job["Arguments"] or [])]
    script = runpy.run_path(job["Path"], run_name="__main__" if job["AsProgram"] else "model")
    if job["Masks"]:
        use_masks(script["model"], job["Masks"])
    if job["Epochs"]:
        more = {"validation": script["split"](script["VALIDATION"])} if "VALIDATION" in script else {}
        script["train"](*script["split"](script["POINTS"]), job["Epochs"], **more)
    found = {"Classes": script["CLASSES"], "Outputs": script["predict"]([job["Row"]])[0].tolist()}
    found["Parameters"] = [v for tensor in script["model"].state_dict().values() for v in tensor.flatten().tolist()]
    for name in {"shift", "distort"} & script.keys():
        found["Varied"] = script[name](torch.tensor([job["Row"]] * 8)).tolist()
    return found


answers = []
for job in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        answers.append(answer(job) | {"Printed": printed.getvalue()})
print(json.dumps(answers))
