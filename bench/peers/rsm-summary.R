# A whole process: it loads rsm and summarises one fit.
source(file.path(Sys.getenv("PEER_SCRIPTS"), "report.R"))
library(rsm)
runs <- read.csv(commandArgs(trailingOnly = TRUE)[1])
invisible(capture.output(summary(rsm(yield ~ SO(time, temperature), data = runs))))
print_result()
