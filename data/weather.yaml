# The weather changes at most this often.
hours_a_spell: 6

# Each spell has one kind of weather, and it is fair when it is none of these. `chance` runs from
# January to December. `slows` is how many times as long driving takes.
rain: { chance: [0.08, 0.1, 0.18, 0.2, 0.15, 0.11, 0.09, 0.1, 0.15, 0.21, 0.22, 0.1], slows: 1.1 }
snow: { chance: [0.2, 0.16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.16], slows: 1.35 }
fog: { chance: [0.06, 0.06, 0.05, 0.03, 0.01, 0, 0, 0.01, 0.04, 0.08, 0.11, 0.08], slows: 1.2 }
