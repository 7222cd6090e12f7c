format: 1
title: Highest of a Pool
