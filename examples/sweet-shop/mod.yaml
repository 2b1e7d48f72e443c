name: Sweet Shop
version: "1.0"
author: The Slimeline project
blurb: Two sticky slimes, a tower that fires sprinkles, and a lane to try them on.
