library(np)
options(np.messages = FALSE)

# np's Gaussian kernel of width h is ours of bandwidth sqrt(2) h.
run_workload <- function() {
  sqrt(2) * npregbw(xdat = as.data.frame(x), ydat = y, regtype = "ll", bwmethod = "cv.ls")$bw
}
