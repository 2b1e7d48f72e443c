version: 1
daily:
  rich: {name: Riches, blurb: Twice the coins., tp_factor: 2}
  soft: {name: Softness, blurb: Half the HP., enemy_hp: 0.5}
