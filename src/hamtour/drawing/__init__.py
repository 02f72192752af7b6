"""Pictures of tours and obstructions.

`compose` turns a problem and its outcome into a `scene` of plain shapes, on a stage laid out by
`boards` or `networks` (or as a chart, by `tracks`). `svg`, `png`, `pdf` and `tikz` write a scene
and know nothing of tours. `render` is the way in.
"""
