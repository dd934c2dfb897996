# A whole process: it reads a saved model and a table, and writes the table with predictions and intervals.
source(file.path(Sys.getenv("PEER_SCRIPTS"), "report.R"))
source(file.path(Sys.getenv("PEER_SCRIPTS"), "quadratic-intervals.R"))
points <- read.csv("new.csv", colClasses = "numeric")
predictions <- predict_with_intervals(readRDS("model.rds"), points)
write.csv(cbind(points, predictions), "predictions.csv", row.names = FALSE)
print_result(t(predictions))
