"""The screen that `studio` shows while there is no game, and the ways in which it starts one."""
