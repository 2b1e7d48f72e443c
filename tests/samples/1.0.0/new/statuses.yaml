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
    blurb: Cannot move. A physical hit shatters it for triple damage.
    color: "#d6f4ff"
    seconds: 1.3
    stacking: ignore
    slow: 1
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
    blurb: Slowed. Fire sets it ablaze.
    color: "#4a3a52"
    seconds: 4
    slow: 0.35
  exposed:
    name: Exposed
    blurb: Every resistance falls.
    color: "#fff3b0"
    seconds: 2
    weaken: 0.15
  hasted:
    name: Hasted
    blurb: Runs faster, and shakes off the cold.
    color: "#ff6b7a"
    seconds: 3
    slow: -0.6
    removes: [chilled]
