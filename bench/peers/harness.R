# Usage: Rscript harness.R SCRIPT DIRECTORY
# SCRIPT sees each array and parameter of the job as a variable. It defines run_workload(), or else
# train_model(y), for each column of `responses`, and evaluate_model(model), which are timed separately.
arguments <- commandArgs(trailingOnly = TRUE)
job <- jsonlite::read_json(file.path(arguments[2], "job.json"), simplifyVector = TRUE)
scope <- list2env(as.list(job$parameters))
for (name in names(job$shapes)) {
  shape <- job$shapes[[name]]
  values <- readBin(file.path(arguments[2], name), "double", prod(shape))
  if (length(shape) == 2) dim(values) <- shape
  scope[[name]] <- values
}
suppressMessages(sys.source(arguments[1], scope))

get_cpu_seconds <- function() sum(proc.time()[1:2])
time_first_calls <- function(run_workload) {
  seconds <- numeric(job$firstCallCount)
  for (call in seq_along(seconds)) {
    start <- get_cpu_seconds()
    answer <- run_workload()
    seconds[call] <- get_cpu_seconds() - start
  }
  list(seconds = median(seconds), answer = answer)
}
measure_call <- function(run_workload) {
  if (!is.null(job$firstCallCount)) return(time_first_calls(run_workload))
  best <- Inf
  budget_seconds <- job$seconds
  start_time <- get_cpu_seconds()
  repeat {
    start <- get_cpu_seconds()
    calls <- 0
    repeat {
      group <- 1 + calls %/% 4
      for (call in seq_len(group)) answer <- run_workload()
      calls <- calls + group
      if (get_cpu_seconds() - start >= job$seconds / 10) break
    }
    now <- get_cpu_seconds()
    seconds <- (now - start) / calls
    if (seconds < job$warmUpRatio * best) budget_seconds <- max(budget_seconds, min(2 * (now - start_time), job$maxSeconds))
    best <- min(best, seconds)
    if (now - start_time >= budget_seconds) break
  }
  list(seconds = best, answer = answer)
}

if (is.null(scope$train_model)) {
  stages <- list(measure_call(scope$run_workload))
} else {
  ys <- lapply(seq_len(ncol(scope$responses)), function(index) scope$responses[, index])
  fit <- measure_call(function() lapply(ys, scope$train_model))
  evaluate_model <- function() lapply(fit$answer, scope$evaluate_model)
  stages <- list(list(seconds = fit$seconds, answer = evaluate_model()))
  if (job$stages == 2) stages[[2]] <- measure_call(evaluate_model)
}

status <- if (file.exists("/proc/self/status")) readLines("/proc/self/status")
peak <- as.numeric(gsub("\\D", "", grep("^VmHWM", status, value = TRUE))) / 1024
result <- lapply(stages, function(stage) {
  answer <- I(as.numeric(unlist(stage$answer)))
  list(seconds = stage$seconds, peakMegabytes = c(peak, 0)[1], answer = answer)
})
jsonlite::write_json(result, file.path(arguments[2], "result.json"), auto_unbox = TRUE, digits = NA)
