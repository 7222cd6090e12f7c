result:
  name: Result
  rows:
    miss: {range: 0}
    weak: {range: 1}
    strong: {range: 2}
