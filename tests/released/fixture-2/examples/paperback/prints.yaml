book: {size: a5, blurb: Mostly margins.}
