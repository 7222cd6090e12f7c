format: 1
title: Paperback
