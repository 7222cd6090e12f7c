format: 1
title: Two Dice and a Stat
