from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures


def run_workload():
    model = make_pipeline(PolynomialFeatures(2, include_bias=False), LinearRegression())
    return model.fit(x, y).predict(new_x)
