# lm.fit is the solver behind lm, without the cost of a formula.
pairs <- which(upper.tri(diag(ncol(x)), diag = TRUE), arr.ind = TRUE)
build_terms <- function(x) cbind(1, x, x[, pairs[, 1]] * x[, pairs[, 2]])

train_model <- function(y) lm.fit(build_terms(x), y)$coefficients
evaluate_model <- function(coefficients) build_terms(queries) %*% coefficients
