thrush: {name: Hungry Thrush, text: Owns an anvil.}
