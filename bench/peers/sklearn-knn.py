from sklearn.neighbors import KNeighborsRegressor


def run_workload():
    return KNeighborsRegressor(k, algorithm=algorithm).fit(x, y).predict(queries)
