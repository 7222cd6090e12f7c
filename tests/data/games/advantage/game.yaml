format: 1
title: Advantage
