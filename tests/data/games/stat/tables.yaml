result:
  name: Result
  rows:
    miss: {range: 6-}
    weak: {range: 7-9}
    strong: {range: 10+}
