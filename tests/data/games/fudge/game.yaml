format: 1
title: Fudge Dice
