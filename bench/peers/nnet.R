library(nnet)

# Its units are logistic, and tanh(z) = 2 logistic(2z) - 1: the same network has twice the weights.
fit_network <- function(x, y, penalty) {
  nnet(x, y, size = hidden, linout = TRUE, decay = penalty / 4, maxit = iterations, trace = FALSE)
}

# As ours does, it uses only as many of five folds as it takes to hold out 200 runs.
select_penalty <- function(x, y) {
  folds <- head(split(seq_along(y), seq_along(y) %% 5), ceiling(1000 / length(y)))
  compute_sse <- function(out, penalty) sum((predict(fit_network(x[-out, ], y[-out], penalty), x[out, ]) - y[out])^2)
  penalty[which.min(sapply(penalty, function(value) sum(sapply(folds, compute_sse, value))))]
}

train_model <- function(y) {
  set.seed(1)
  inputs <- scale(x)
  response <- (y - mean(y)) / sd(y)
  chosen <- if (length(penalty) > 1) select_penalty(inputs, response) else penalty
  list(network = fit_network(inputs, response, chosen), units = attributes(inputs), mean = mean(y), sd = sd(y))
}
evaluate_model <- function(model) {
  inputs <- t((t(queries) - model$units$`scaled:center`) / model$units$`scaled:scale`)
  model$mean + model$sd * predict(model$network, inputs)
}
