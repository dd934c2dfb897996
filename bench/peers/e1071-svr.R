library(e1071)

# It standardises x and y as we do.
train_model <- function(y) svm(x, y, cost = C, gamma = gamma, epsilon = epsilon, fitted = FALSE)
evaluate_model <- function(model) predict(model, queries)
