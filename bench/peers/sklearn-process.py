import warnings

from sklearn.exceptions import ConvergenceWarning
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel

# An inert input's scale ends at its bound.
warnings.simplefilter("ignore", ConvergenceWarning)


def run_workload():
    kernel = ConstantKernel() * Matern([1.0] * x.shape[1], nu=2.5) + WhiteKernel(0.1)
    return GaussianProcessRegressor(kernel, normalize_y=True).fit(x, y).predict(new_x)
