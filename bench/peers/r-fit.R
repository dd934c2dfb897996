# A whole process: it reads the runs and fits a quadratic. It does not save the model.
source(file.path(Sys.getenv("PEER_SCRIPTS"), "report.R"))
source(file.path(Sys.getenv("PEER_SCRIPTS"), "quadratic-intervals.R"))
model <- fit_quadratic()
print_result(t(predict_with_intervals(model, read.csv("new.csv"))))
