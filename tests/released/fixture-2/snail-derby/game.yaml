format: 1
title: Snail Derby
version: 0.10
tagline: First to the lettuce wins.
encoding: windows-1250
players: 2-3
credits: {authors: [The rulepress project], licence: CC0-1.0, notice: Share it slowly.}
theme: {name: garden, colour: "#14532d"}
values: {laps: 3, copies: 17}
