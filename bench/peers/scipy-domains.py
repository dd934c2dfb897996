"""Whether each query is inside the domain named by `check`."""

import numpy
from scipy.spatial import ConvexHull, KDTree

# NumPy finds ranges far faster in data stored by column, as ours are.
x, queries = numpy.asfortranarray(x), numpy.asfortranarray(queries)
if check == "seh":
    from sklearn.svm import OneClassSVM


def is_in_box():
    return ((queries >= x.min(axis=0)) & (queries <= x.max(axis=0))).all(axis=1)


def is_in_hull():
    faces = ConvexHull(x).equations
    return (faces[:, :-1] @ queries.T + faces[:, -1:]).max(axis=0) <= 1e-12


def is_in_sphere():
    """With nu = 1 / n no run may lie outside, and a Gaussian kernel's half-space is the sphere."""
    ranges = numpy.ptp(x, axis=0)
    sphere = OneClassSVM(gamma=1, nu=1 / len(x), tol=1e-9).fit(x / ranges)
    return sphere.decision_function(queries / ranges) >= 0


def is_in_simplex():
    """No barycentric coordinate among the nearest runs is negative."""
    ranges = numpy.ptp(x, axis=0)
    runs, points = x / ranges, queries / ranges
    tree = KDTree(runs, balanced_tree=False, compact_nodes=False)
    corners = runs[tree.query(points, x.shape[1] + 1)[1]]
    edges = (corners[:, 1:] - corners[:, :1]).transpose(0, 2, 1)
    barycentric = numpy.linalg.solve(edges, (points - corners[:, 0])[..., None])[..., 0]
    return (barycentric >= 0).all(axis=1) & (barycentric.sum(axis=1) <= 1)


run_workload = {"box": is_in_box, "hull": is_in_hull, "seh": is_in_sphere, "es": is_in_simplex}[check]
