import numpy
from scipy.spatial import KDTree

# As in ours, a list is tried only if the best so far is near the end of the one before.
K_CANDIDATE_LISTS = [range(1, 31), [36, 43, 52, 62, 75], [90, 110, 130, 160, 200, 250]]
# NumPy finds ranges far faster in data stored by column, as ours are.
columns = x.T.copy()


def select_k(tree, y):
    """The k of minimum leave-one-out error, from one search for each list. Each run's nearest is itself."""
    best = (numpy.inf, 1)
    for counts in K_CANDIDATE_LISTS:
        choices = numpy.array([count for count in counts if count < len(y)])
        if not len(choices):
            break
        neighbours = y[tree.query(tree.data, choices[-1] + 1)[1][:, 1:]]
        errors = ((neighbours.cumsum(axis=1)[:, choices - 1] / choices - y[:, None]) ** 2).sum(axis=0)
        best = min(best, (errors.min(), choices[errors.argmin()]))
        if best[1] < 0.75 * counts[-1]:
            break
    return best[1]


def train_model(y):
    ranges = numpy.ptp(columns, axis=1)
    # These options build the tree fastest.
    tree = KDTree(x / ranges, balanced_tree=False, compact_nodes=False)
    return tree, ranges, y, k or select_k(tree, y)


def evaluate_model(model):
    tree, ranges, y, count = model
    return y[tree.query(queries / ranges, range(1, count + 1))[1]].mean(axis=1)
