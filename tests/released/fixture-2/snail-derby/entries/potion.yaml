tonic:
  name: Dew Tonic
  show: Matinee
  formula: Vinegar (diluted) / chalk
  signed: true
  stats: {line: Wobbly, table: Trestle, facts: Disputed, section: Brass, copies: 28}
  copies: 2
  keyword: Slippery
  listed: false
  value: 29
  sheet: Linen
  file: Rasp
  url: Unwritten
