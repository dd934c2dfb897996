fit_quadratic <- function() {
  runs <- read.csv("runs.csv", colClasses = "numeric")
  lm(y ~ (x1 + x2 + x3 + x4)^2 + I(x1^2) + I(x2^2) + I(x3^2) + I(x4^2), runs)
}

# The prediction, the interval for the mean, and the interval for one run.
predict_with_intervals <- function(model, points) {
  cbind(
    predict(model, points, interval = "confidence"),
    predict(model, points, interval = "prediction")[, 2:3]
  )
}
