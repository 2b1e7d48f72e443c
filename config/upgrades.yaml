# yaml-language-server: $schema=schemas/upgrades.json
# Bought with stars, between matches. They last, and can be moved for free.
version: 1
upgrades:
  tar_spill:
    name: Tar Spill
    blurb: A new ability. Pour a wide pool that slows, and waits for a spark.
    stars: 2
    brings: [tar]
  flash_freeze:
    name: Flash Freeze
    blurb: A new ability. Freeze a crowd, ready to shatter.
    stars: 3
    brings: [freeze]
