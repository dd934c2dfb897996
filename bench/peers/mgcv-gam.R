library(mgcv)

runs <- data.frame(x, y = y)
points <- data.frame(queries)
names(runs)[seq_along(points)] <- names(points) <- paste0("x", seq_along(points))
rm(x)
model <- reformulate(sprintf("s(%s, bs = '%s', k = %d)", names(points), basis, k), "y")

run_workload <- function() {
  fit <- if (discrete) {
    bam(model, data = runs, method = "fREML", discrete = TRUE)
  } else {
    gam(model, data = runs, method = method)
  }
  predict(fit, points)
}
