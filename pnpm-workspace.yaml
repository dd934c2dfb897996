packages:
  - packages/*
  - bench
  - examples
  - api-reference
updateNotifier: false
