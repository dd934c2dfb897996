library(mgcv)

runs <- data.frame(x)
points <- data.frame(queries)
model <- reformulate(sprintf("s(%s, bs = 'cr', k = %d)", names(runs), k), "y")

train_model <- function(y) {
  runs$y <- y
  if (discrete) bam(model, data = runs, discrete = TRUE) else gam(model, data = runs, method = "REML")
}
evaluate_model <- function(fit) predict(fit, points)
