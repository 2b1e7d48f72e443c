# yaml-language-server: $schema=schemas/regions.json
# The parts of the campaign's map. A level names its own with `region`.
version: 1
regions:
  greenlands:
    name: The Greenlands
    blurb: Meadows, woods and marsh, where the first slimes came.
    color: "#7be08a"
  highlands:
    name: The Highlands
    blurb: Rock, ice and fire. Up here the ground itself moves them.
    color: "#e0a45c"
  far_shore:
    name: The Far Shore
    blurb: Tides, gales and falling walls guard the Queen's palace.
    color: "#6fd3ff"
