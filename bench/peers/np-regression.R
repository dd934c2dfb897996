library(np)
options(np.messages = FALSE)

runs <- as.data.frame(x)
points <- as.data.frame(queries)

# np's Gaussian kernel of width h is ours of bandwidth sqrt(2) h, in units of each input's range.
train_model <- function(y) {
  widths <- b / sqrt(2) * vapply(runs, function(column) diff(range(column)), 0)
  bws <- npregbw(xdat = runs, ydat = y, bws = widths, regtype = "ll", bandwidth.compute = FALSE)
  list(bws = bws, y = y)
}
evaluate_model <- function(model) npreg(bws = model$bws, txdat = runs, tydat = model$y, exdat = points)$mean
