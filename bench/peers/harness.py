"""Usage: python harness.py SCRIPT DIRECTORY

SCRIPT sees each array and parameter of the job as a variable. It defines run_workload(), or else
train_model(y), for each column of `responses`, and evaluate_model(model), which are timed separately.
"""

import json
import resource
import runpy
import sys
from pathlib import Path
from time import process_time

import numpy

directory = Path(sys.argv[2])
job = json.loads((directory / "job.json").read_text())
arrays = {
    name: numpy.ascontiguousarray(numpy.fromfile(directory / name).reshape(shape, order="F"))
    for name, shape in job["shapes"].items()
}
script = runpy.run_path(sys.argv[1], {**job["parameters"], **arrays})


def measure_call(run_workload):
    best, budget_seconds = float("inf"), job["seconds"]
    start_time = process_time()
    while best == float("inf") or process_time() - start_time < budget_seconds:
        start, calls = process_time(), 0
        while calls == 0 or process_time() - start < job["seconds"] / 10:
            group = 1 + calls // 4
            for _ in range(group):
                answer = run_workload()
            calls += group
        now = process_time()
        seconds = (now - start) / calls
        if seconds < job["warmUpRatio"] * best:
            budget_seconds = max(budget_seconds, min(2 * (now - start_time), job["maxSeconds"]))
        best = min(best, seconds)
    return best, answer


def measure_stages(train_model, evaluate_model):
    ys = [y.copy() for y in arrays["responses"].T]
    seconds, models = measure_call(lambda: [train_model(y) for y in ys])

    def predict_all():
        return [evaluate_model(model) for model in models]

    return [(seconds, predict_all())] + ([measure_call(predict_all)] if job["stages"] == 2 else [])


stages = measure_stages(script["train_model"], script["evaluate_model"]) if "train_model" in script else [measure_call(script["run_workload"])]
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
result = [
    {"seconds": seconds, "peakMegabytes": peak, "answer": numpy.ravel(answer).astype(float).tolist()}
    for seconds, answer in stages
]
(directory / "result.json").write_text(json.dumps(result))
