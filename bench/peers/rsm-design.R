# A whole process: it writes a rotatable composite design in three factors. Its answer is every level.
source(file.path(Sys.getenv("PEER_SCRIPTS"), "report.R"))
library(rsm)
runs <- as.integer(commandArgs(trailingOnly = TRUE)[1])
design <- as.data.frame(ccd(3, n0 = c(runs - 14, 0), alpha = "rotatable", oneblock = TRUE))
write.csv(design, "design.csv")
print_result(sort(unlist(design[c("x1", "x2", "x3")])))
