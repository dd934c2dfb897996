# Saves the model that r-predict.R reads.
source(file.path(Sys.getenv("PEER_SCRIPTS"), "quadratic-intervals.R"))
saveRDS(fit_quadratic(), "model.rds", compress = FALSE)
