library(mgcv)

# One replicate of the study: each kind of noise at each size, fitted with each basis.
run_workload <- function() {
  for (noise in seq_len(ncol(errors))) for (n in c(50, 100, 200, 300, 400, 500)) {
    x <- seq(0, 1, length.out = n)
    y <- sin(2 * pi * x) + errors[seq_len(n), noise]
    for (basis in c("cr", "ps", "tp", "gp")) {
      fit <- gam(y ~ s(x, bs = basis, k = 25))
      c(AIC(fit), deviance(fit), fit$gcv.ubre)
    }
  }
  numeric(0)
}
