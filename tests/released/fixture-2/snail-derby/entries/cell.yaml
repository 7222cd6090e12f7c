trough: {name: Stone Trough, number: 63, row: Shady, column: Doric}
