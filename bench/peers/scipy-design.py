"""A whole process: it writes a Latin hypercube of low discrepancy, and prints its CPU time and the runs."""

import sys
from time import process_time

import numpy
from scipy.stats.qmc import LatinHypercube

runs, factors, seed = map(int, sys.argv[1:])
design = LatinHypercube(factors, scramble=False, optimization="random-cd", rng=seed).random(runs)
numpy.savetxt("design.csv", design, delimiter=",")
print(process_time(), *design.ravel())
