from math import ceil

import numpy
from scipy.optimize import differential_evolution


def evaluate_valley(points):
    """For a whole population at once, with a column for each member."""
    z = points.reshape(len(centre), -1) - centre[:, None]
    previous = numpy.concatenate([numpy.zeros_like(z[:1]), z[:-1]])
    ripples = ripple * (1 - numpy.cos(6 * numpy.pi * z))
    return (z * z + (z - previous * (previous + 0.5)) ** 2 + ripples).sum(axis=0)


# As ours does, it evolves about 50 members for 50 generations, and polishes the best.
def run_workload():
    options = {"popsize": ceil(50 / len(centre)), "maxiter": 50, "vectorized": True, "updating": "deferred"}
    return differential_evolution(evaluate_valley, [(-1, 1)] * len(centre), x0=start, rng=0, **options).x
