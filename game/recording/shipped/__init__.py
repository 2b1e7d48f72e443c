"""The record of what each release shipped, by which a changed config is told from the real one.

The config folder cannot serve for that, since players edit it. `digests.json` is written by
`python -m game.cli.regenerate`. Each `config-RELEASE.json.gz` is the content of that release, and
is never remade: by it, a copy that `new` wrote then, or a save of 1.0.0, is known to be unchanged.
"""
