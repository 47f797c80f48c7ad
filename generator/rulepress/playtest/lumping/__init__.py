"""Lets exact odds run one throw or hand for all those that the scripts cannot tell from it.

Counting starts by taking every deal as alike. Each run is watched, and when a script looks at something that could
differ within a lump, the `Grain` is made finer and counting starts again. Whatever is not known to be harmless counts
as looking at everything, so a script that is not understood is only slow.
"""
