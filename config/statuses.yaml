# yaml-language-server: $schema=schemas/statuses.json
# `stacking` says what a second dose does: refresh (the default), stack, extend or ignore.
version: 1
statuses:
  burning:
    name: Burning
    blurb: Takes fire damage.
    color: "#ff8a4c"
    seconds: 2
    damage: {fire: 3}
    removes: [unseen]
  blazing:
    name: Blazing
    blurb: Burning tar. Takes heavy fire damage.
    color: "#ff4d2e"
    seconds: 2
    stacking: extend
    max_stacks: 3
    damage: {fire: 36}
  chilled:
    name: Chilled
    blurb: Slower with each stack, and frozen at the fourth.
    color: "#6fd3ff"
    seconds: 2.5
    stacking: stack
    max_stacks: 4
    slow: 0.11
    becomes: frozen
  frozen:
    name: Frozen
    blurb: Cannot move. A physical hit shatters it for triple damage, and a throw sends it far.
    color: "#d6f4ff"
    seconds: 1.3
    stacking: ignore
    slow: 1
    slide: 1.6
    removes: [clinging]
    immunity: 4
  stunned:
    name: Stunned
    blurb: Stops for a moment.
    color: "#ffe95c"
    seconds: 0.3
    stacking: ignore
    slow: 1
    immunity: 1.5
  corroded:
    name: Corroded
    blurb: Every resistance falls with each stack, and shock conducts.
    color: "#b4f03c"
    seconds: 4
    stacking: stack
    max_stacks: 5
    weaken: 0.05
  tarred:
    name: Tarred
    blurb: Slowed, and hard to throw far. Fire sets it ablaze.
    color: "#4a3a52"
    seconds: 4
    slow: 0.35
    slide: 0.5
  exposed:
    name: Exposed
    blurb: Every resistance falls.
    color: "#fff3b0"
    seconds: 2
    weaken: 0.15
    removes: [unseen]
  hasted:
    name: Hasted
    blurb: Runs faster, and shakes off the cold.
    color: "#ff6b7a"
    seconds: 3
    slow: -0.6
    removes: [chilled]
  clinging:
    name: Clinging
    blurb: No push moves it, until it has been frozen.
    color: "#e0b98a"
    seconds: 600s
    steadfast: 1
  steadied:
    name: Steadied
    blurb: No push moves it while an Anchor is near.
    color: "#8fa3bd"
    seconds: 0.8
    steadfast: 1
  burrowed:
    name: Burrowed
    blurb: Underground, where nothing sees, hurts or moves it.
    color: "#9a7350"
    seconds: 7
    slow: -0.4
    invulnerable: true
    steadfast: 1
    hidden: true
  hardened:
    name: Hardened
    blurb: Every resistance rises with each hit. It softens when left in peace.
    color: "#c8ccd4"
    seconds: 2.5
    stacking: stack
    max_stacks: 5
    weaken: -0.18
  unseen:
    name: Unseen
    blurb: Towers cannot aim at it until it is bumped, burnt or lit.
    color: "#7c6f9e"
    seconds: 600s
    hidden: true
  spotted:
    name: Spotted
    blurb: Bumped into view.
    color: "#fff3b0"
    seconds: 1.5
    removes: [unseen]
  stretched:
    name: Stretched
    blurb: The wind has pulled its skin thin. Every resistance falls.
    color: "#ffb3c7"
    seconds: 2.5
    weaken: 1
  cracked:
    name: Cracked
    blurb: A slam has opened its shell. Every resistance falls.
    color: "#ffcf8a"
    seconds: 5
    weaken: 0.8
