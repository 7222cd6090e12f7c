format: 1
title: Omens
