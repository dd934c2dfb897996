"""The estimator named by `model`, on standardised data. A parameter that is a list is searched."""

import warnings
from math import ceil

from sklearn import set_config
from sklearn.exceptions import ConvergenceWarning
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.neural_network import MLPRegressor
from sklearn.svm import SVR

warnings.simplefilter("ignore", ConvergenceWarning)
set_config(skip_parameter_validation=True)

folds = list(KFold(5, shuffle=True, random_state=0).split(x))
match model:
    case "GaussianProcessRegressor":
        kind = GaussianProcessRegressor
        options = {"kernel": ConstantKernel() * Matern([1.0] * x.shape[1], nu=2.5) + WhiteKernel(0.1)}
    case "SVR":
        kind, options = SVR, {"C": C, "gamma": gamma, "epsilon": epsilon}
    case "KernelRidge":
        kind, options = KernelRidge, {"kernel": "rbf", "gamma": gamma, "alpha": globals()["lambda"]}
    case "MLPRegressor":
        kind = MLPRegressor
        options = {"hidden_layer_sizes": (hidden,), "alpha": penalty, "max_iter": iterations}
        options |= {"activation": "tanh", "solver": "lbfgs", "tol": 0, "random_state": 0}
        # As ours does, it uses only as many folds as it takes to hold out 200 runs.
        folds = folds[: ceil(1000 / len(x))]
grid = {name: value for name, value in options.items() if isinstance(value, list)}


def train_model(y):
    estimator = kind(**options)
    if grid:
        estimator = GridSearchCV(estimator, grid, cv=folds, scoring="neg_mean_squared_error")
    centre, deviation, y_mean, y_deviation = x.mean(axis=0), x.std(axis=0, ddof=1), y.mean(), y.std(ddof=1)
    estimator.fit((x - centre) / deviation, (y - y_mean) / y_deviation)
    return lambda points: y_mean + y_deviation * estimator.predict((points - centre) / deviation)


def evaluate_model(predict):
    return predict(queries)
