"""The record of what each release shipped, by which a changed config is told from the real one.

The config folder cannot serve for that, since players edit it. `digests.json` is written by
`python -m game.cli.regenerate`. `config-1.0.0.json.gz` is the content as release 1.0.0 stored it,
and is never remade: that release's saves do not say whether they were modded. Later ones do.
"""
