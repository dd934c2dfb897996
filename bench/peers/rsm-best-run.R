# A whole process: it summarises one fit. Its answer is the run where that fit is highest.
source(file.path(Sys.getenv("PEER_SCRIPTS"), "report.R"))
library(rsm)
runs <- read.csv("runs.csv")
fit <- rsm(y ~ SO(x1, x2, x3), data = runs)
invisible(capture.output(summary(fit)))
print_result(unlist(runs[which.max(fitted(fit)), 1:3]))
