last <- length(centre)
evaluate_valley <- function(point) {
  z <- point - centre
  previous <- c(0, z[-last])
  sum(z * z + (z - previous * (previous + 0.5))^2)
}

# Neither side is given the gradient. The simplex has no bounds, and stops about where ours does.
run_workload <- function() {
  if (method == "L-BFGS-B") {
    optim(start, evaluate_valley, method = method, lower = -1, upper = 1)$par
  } else {
    optim(start, evaluate_valley, method = method, control = list(reltol = 1e-13, maxit = 1e5))$par
  }
}
