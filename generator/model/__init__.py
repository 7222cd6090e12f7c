"""A checked game, as frozen data. Every look-up is resolved and every link has a target.

The `repr` of a model object is part of cache keys. It leaves out places and paths, which do not affect
what is printed, and must leave out nothing that does.
"""
