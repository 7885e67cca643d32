# Illness, injury and recovery. Only what lays someone up for a week or more is worth an entry.

- id: fell_ill
  topic: health
  news: routine
  text:
    - "{subject} fell ill with a fever."
    - "{subject} came down with a chest infection."
    - "{subject} was laid low by influenza."
  when: [not ill, not gravely_ill]
  rate: 0.08
  any_hour: true
  factors:
    - { of: age, curve: { linear: [[0, 1.8], [12, 0.9], [50, 0.9], [85, 2]] } }
    - { of: frail, times: 1.8 }
    - { of: spirits, curve: { linear: [[25, 2.5], [50, 1.4], [65, 1], [85, 0.8]] } }
    - { of: fit, times: 0.6 }
    - { of: housed, curve: { step: [[0, 2], [1, 1]] } }
    - { of: smoke, curve: { linear: [[0, 1], [2, 1.6], [8, 2.5]] } }
    - { of: health, curve: { linear: [[10, 2], [68, 1], [80, 1], [100, 0.85]] } }
  effects: [start ill]

- id: recovered
  topic: health
  news: backstage
  text: ["{subject} got well again."]
  after: { state: ill, days: 12 }
  effects: [end ill]

- id: took_a_turn
  topic: health
  news: notable
  text: ["{subject}'s illness took a grave turn."]
  when: [ill, not gravely_ill]
  because: [ill]
  rate: 0.6
  any_hour: true
  factors:
    - { of: age, curve: { logistic: { from: 0.4, to: 5, middle: 68, width: 9 } } }
  effects: [start gravely_ill, end ill]

- id: diagnosed
  topic: health
  news: notable
  text:
    - "{subject} was struck down by pneumonia."
    - "{subject} suffered a heart attack."
    - "{subject} had a stroke."
  when: [age >= 30, not gravely_ill]
  rate: 0.012
  factors:
    - { of: age, curve: { logistic: { from: 0.05, to: 4, middle: 68, width: 8 } } }
    - { of: temper, curve: { linear: [[0, 0.8], [100, 1.2]] } }
    - { of: smoke, curve: { linear: [[0, 1], [8, 1.8]] } }
    - { of: fit, times: 0.6 }
  effects: [start gravely_ill, end ill, end fit]

- id: pulled_through
  topic: health
  news: routine
  text: ["{subject} pulled through.", "{subject} was out of danger at last."]
  when: [gravely_ill]
  rate: 2.5
  factors:
    - { of: frail, times: 0.7 }
  effects: [end gravely_ill]

- id: left_frail
  topic: health
  news: routine
  text: ["{subject} never got all {subject:her|his} strength back."]
  upon: [pulled_through]
  when: [not frail]
  chance: 0.25
  factors:
    - { of: age, curve: { linear: [[20, 0.3], [80, 1.6]] } }
  effects: [start frail]

- id: was_injured
  topic: health
  news: routine
  text:
    - "{subject} broke an arm in a fall."
    - "{subject} broke an ankle."
    - "{subject} was hurt in an accident."
  when: [age >= 3, not injured]
  rate: 0.022
  factors:
    - { of: daring, curve: { linear: [[0, 0.4], [50, 0.9], [100, 2.2]] } }
    - { of: age, curve: { linear: [[3, 0.8], [16, 1.4], [45, 0.8], [85, 1.8]] } }
  effects: [start injured, pay 600]

- id: mended
  topic: health
  news: backstage
  text: ["{subject}'s injury healed."]
  after: { state: injured, days: 35 }
  effects: [end injured]

- id: took_up_exercise
  topic: health
  news: routine
  text: ["{subject} took up running.", "{subject} took up swimming.", "{subject} joined a rowing crew."]
  when: [age >= 16, age < 70, not fit, not frail, not gravely_ill, not injured]
  rate: 0.016
  factors:
    - { of: ambition, curve: { linear: [[0, 0.4], [100, 1.6]] } }
    - { of: heartbroken, times: 3 }
  effects: [start fit]

- id: gave_up_exercise
  topic: health
  news: routine
  text: ["{subject} let {subject:her|his} training lapse."]
  when: [fit]
  rate: 0.1
  factors:
    - { of: age, curve: { linear: [[55, 1], [80, 5]] } }
    - { of: new_parent, times: 4 }
  effects: [end fit]
