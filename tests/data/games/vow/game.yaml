format: 1
title: Action against Challenge
