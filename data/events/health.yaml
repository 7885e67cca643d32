# Short illnesses, injuries and habits. Only what lays someone up for a week or more is worth an entry.

- id: fell_ill
  topic: health
  news: passing
  text: ["{subject} fell ill with a fever."]
  when: [not ill, not gravely_ill]
  rate: 0.05
  any_hour: true
  factors:
    - &by_age { of: age, curve: { linear: [[0, 1.8], [12, 0.9], [50, 0.9], [85, 2]] } }
    - &by_frailty { of: frail, times: 1.8 }
    - &by_spirits { of: spirits, curve: { linear: [[25, 2.5], [50, 1.4], [65, 1], [85, 0.8]] } }
    - &by_fitness { of: fit, times: 0.6 }
    - &by_housing { of: housed, curve: { step: [[0, 2], [1, 1]] } }
    - &by_smoke { of: smoke, curve: { linear: [[0, 1], [2, 1.6], [8, 2.5]] } }
    - &by_health { of: health, curve: { linear: [[10, 2], [68, 1], [80, 1], [100, 0.85]] } }
    - { of: on_the_sewers, times: 0.4 }
  effects: [start ill]

- id: caught_influenza
  topic: health
  news: passing
  text: ["{subject} was laid low by influenza."]
  when: [not ill, not gravely_ill]
  rate: 0.03
  any_hour: true
  factors: [*by_age, *by_frailty, *by_spirits, *by_fitness, *by_housing, *by_smoke, *by_health, { of: vaccinated, times: 0.25 }]
  effects: [start ill, start influenza]

- id: recovered
  topic: health
  news: backstage
  text: ["{subject} got well again."]
  after: { state: ill, days: 12 }
  effects: [end ill, end influenza]

- id: responded_to_treatment
  topic: health
  news: backstage
  text: ["{subject} began to mend."]
  upon: [saw_a_doctor, came_under_care]
  when: [ill]
  chance: 0.6
  effects: [start on_the_mend]

- id: got_well_sooner
  topic: health
  news: backstage
  text: ["{subject} got well the sooner for a doctor's care."]
  after: { state: on_the_mend, days: 3 }
  effects: [end on_the_mend, end ill, end influenza]

- id: took_a_turn
  topic: health
  news: notable
  text: ["{subject}'s illness took a grave turn."]
  why: ["{subject} had been ill for {span}. Most such illnesses pass, but now and then one turns dangerous."]
  when: [ill, not gravely_ill]
  because: [ill]
  rate: 0.3
  any_hour: true
  factors:
    - { of: age, curve: { logistic: { from: 0.4, to: 5, middle: 68, width: 9 } } }
    - { of: waiting_for_a_doctor, times: 2.5 }
  effects: [start gravely_ill, end ill, end influenza]

- id: caught_pneumonia
  topic: health
  news: notable
  text: ["{subject} was struck down by pneumonia."]
  when: [not gravely_ill]
  rate: 0.0012
  factors:
    - { of: age, curve: { linear: [[0, 1], [5, 0.2], [55, 0.6], [70, 2], [90, 10]] } }
    - { of: influenza, times: 150 }
    - { of: lung_disease, times: 3 }
    - { of: dependent, times: 2 }
    - { of: smoke, curve: { linear: [[0, 1], [8, 1.8]] } }
    - { of: in_a_warm_home, times: 0.6 }
  effects: [start pneumonia, end influenza]

- id: sank_under_pneumonia
  topic: health
  news: backstage
  text: ["{subject} could not fight off the pneumonia."]
  why: ["{subject} fought the illness for {span}, and could not shake it off."]
  when: [pneumonia]
  because: [pneumonia]
  rate: 0.68
  any_hour: true
  factors:
    - { of: age, curve: { linear: [[40, 0.1], [70, 0.7], [90, 1.8]] } }
    - { of: waiting_for_a_doctor, times: 5 }

- id: diagnosed
  topic: health
  news: routine
  text: ["{subject} lay gravely ill."]
  upon: [caught_pneumonia, had_a_heart_attack, had_a_stroke]
  when: [not gravely_ill]
  effects: [start gravely_ill, end ill, end fit]

- id: pulled_through
  topic: health
  news: routine
  text: ["{subject} pulled through.", "{subject} was out of danger at last."]
  why: ["{subject} lay gravely ill for {since}. It might have killed {subject:her|him}, but {subject:her|his} strength held until the worst was over."]
  when: [gravely_ill]
  rate: 2.3
  after: { state: gravely_ill, days: 300 }
  effects: [end gravely_ill, end pneumonia, end stroke]

- id: left_frail
  topic: health
  news: routine
  text: ["{subject} was left frail for good by a grave illness."]
  why: ["A grave illness leaves some of those who survive it weak for good, and {subject}, at {age}, was one of them."]
  upon: [pulled_through]
  when: [not frail]
  chance: 0.25
  factors:
    - { of: age, curve: { linear: [[20, 0.3], [80, 1.6]] } }
  effects: [start frail]

- id: was_injured
  topic: health
  news: routine
  text: ["{subject} fell while climbing for the thrill of it, and broke a leg.", "{subject} came off a bicycle while racing downhill, and broke an arm."]
  why: ["Only the most daring try such things, and {subject}, at {age}, was one of them."]
  when: [age >= 14, age < 65, daring >= 65, not injured]
  rate: 0.024
  factors:
    - { of: age, curve: { linear: [[16, 1.4], [45, 0.8]] }, neutral: 16 }
  effects: [start injured, pay 600]

- id: hurt_at_play
  topic: health
  news: routine
  text: ["{subject} was hurt in a fall at play."]
  why: ["{subject} was {age}. Children climb and run, and now and then one of them falls badly."]
  when: [age >= 3, age < 14, not injured]
  rate: 0.014
  factors:
    - { of: daring, curve: { linear: [[0, 0.4], [50, 0.9], [100, 2.2]] } }
  effects: [start injured]

- id: hurt_on_the_road
  topic: health
  news: routine
  text: ["{subject} was hurt in an accident on the way to work."]
  why: ["{subject} was {post}, and went there and back on every working day. Each journey carries a small risk, and this time {subject:she|he} was unlucky.", "{subject} went to work and back on every working day. Each journey carries a small risk, and this time {subject:she|he} was unlucky."]
  when: [employed, commute >= 10, not injured]
  rate: 0.004
  factors:
    - { of: commute, curve: { linear: [[10, 0.5], [60, 3]] }, neutral: 20 }
    - { of: bad_roads, curve: { linear: [[0, 1], [100, 4]] } }
  effects: [start injured, pay 600]

- id: hurt_in_training
  topic: health
  news: routine
  text: ["{subject} tore a muscle while exercising."]
  why: ["{subject} had been training regularly for {span}, and that takes its toll now and then."]
  when: [fit, not injured]
  because: [fit]
  rate: 0.015
  effects: [start injured]

- id: hurt_back_at_work
  topic: health
  news: routine
  text: ["{subject} hurt {subject:her|his} back at work."]
  why: ["{subject} had put in {experience}. That is heavy work, and hard on the back.", "{subject}'s work was heavy, and hard on the back."]
  when: [employed, heavy_work, not injured]
  rate: 0.016
  factors:
    - { of: age, curve: { linear: [[25, 0.6], [60, 1.8]] } }
    - { of: fit, times: 0.5 }
  effects: [start injured]

- id: mended
  topic: health
  news: backstage
  text: ["{subject}'s injury healed."]
  after: { state: injured, days: 35 }
  effects: [end injured]

- id: broke_a_hip
  topic: health
  news: notable
  text: ["{subject} fell, and broke a hip."]
  when: [age >= 60, not broken_hip]
  rate: 0.004
  factors:
    - { of: age, curve: { linear: [[60, 0.2], [75, 1], [90, 5]] } }
    - { of: female, times: 1.8 }
    - { of: dementia, times: 2.5 }
    - { of: fit, times: 0.5 }
  effects: [start broken_hip, end fit, pay 600]

- id: walked_again
  topic: health
  news: backstage
  text: ["{subject} got over a broken hip, but was never as strong again."]
  after: { state: broken_hip, days: 120 }
  effects: [end broken_hip, start frail]

# The rest are options in decisions/habits.yaml.

- id: took_up_exercise
  topic: health
  news: routine
  text: ["{subject} took up regular exercise."]
  when: [age >= 16, age < 78, not fit, not dependent, not gravely_ill, not injured, not broken_hip]
  rate: 0.05
  factors:
    - { of: get_fit, times: 14 }
    - { of: has_a_sports_pass, times: 2 }
  effects: [start fit]

- id: gave_up_exercise
  topic: health
  news: routine
  text: ["{subject} let {subject:her|his} exercise lapse."]
  why: ["{subject} had kept it up for {since}."]
  when: [fit]
  rate: 0.3
  effects: [end fit]

- id: took_up_smoking
  topic: health
  news: routine
  text: ["{subject} took up smoking."]
  when: [age >= 18, age < 27, not smoker, not pregnant, not lung_disease]
  rate: 0.04
  factors:
    - { of: age, curve: { linear: [[21, 8], [26, 1]] }, neutral: 18 }
  effects: [start smoker]

- id: gave_up_smoking
  topic: health
  news: routine
  text: ["{subject} gave up smoking."]
  when: [smoker]
  rate: 0.07
  factors:
    - { of: stop_smoking, times: 4 }
    - { of: barred_from_smoking, times: 3 }
  effects: [end smoker]
