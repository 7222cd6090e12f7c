format: 1
title: Canal Dogs
theme: {name: classic, colour: "#5b1a1a", icon: hood}
