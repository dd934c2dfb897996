from sklearn.model_selection import GridSearchCV, KFold
from sklearn.svm import SVR


def run_workload():
    centre, deviation = x.mean(axis=0), x.std(axis=0, ddof=1)
    if isinstance(C, list):
        folds = KFold(5, shuffle=True, random_state=0)
        grid = {"C": C, "gamma": gamma}
        model = GridSearchCV(SVR(epsilon=epsilon), grid, cv=folds, scoring="neg_mean_squared_error")
    else:
        model = SVR(C=C, gamma=gamma, epsilon=epsilon)
    model.fit((x - centre) / deviation, (y - y.mean()) / y.std(ddof=1))
    return y.mean() + y.std(ddof=1) * model.predict((new_x - centre) / deviation)
