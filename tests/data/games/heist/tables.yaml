result:
  name: Result
  rows:
    failure: {range: 1-3}
    partial: {range: 4-5}
    success: {range: 6}
    critical: {name: Critical}
