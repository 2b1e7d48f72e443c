# yaml-language-server: $schema=schemas/damage.json
# Each kind's `effects` run on the survivors of a hit. `react` makes a combination.
version: 1
damage:
  physical:
    name: Physical
    blurb: Shatters frozen slimes.
    color: "#ffe3a3"
    effects:
      - react:
          status: frozen
          effects:
            - hurt: {times: 2}
            - show: {name: shatter, radius: 0.7}
  fire:
    name: Fire
    blurb: Sets slimes burning, and tarred ones ablaze.
    color: "#ff8a4c"
    effects:
      - inflict: {status: burning}
      - react:
          status: tarred
          effects:
            - inflict: {status: blazing}
            - show: {name: ignite, radius: 0.7}
  cold:
    name: Cold
    blurb: Chills, and in the end freezes.
    color: "#6fd3ff"
    effects:
      - inflict: {status: chilled}
  shock:
    name: Shock
    blurb: Stuns for a moment, and conducts through corroded slimes.
    color: "#c9b3ff"
    effects:
      - inflict: {status: stunned}
      - react:
          status: corroded
          consume: false
          effects:
            - hurt: {times: 0.6}
            - show: {name: conduct}
  acid:
    name: Acid
    blurb: Corrodes, eating away every resistance.
    color: "#b4f03c"
    effects:
      - inflict: {status: corroded}
  impact:
    name: Impact
    blurb: Slams and pressure. Armour is no help against it, and it shatters frozen slimes.
    color: "#ffffff"
    effects:
      - react:
          status: frozen
          effects:
            - hurt: {times: 1}
            - show: {name: shatter, radius: 0.7}
