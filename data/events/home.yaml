# Wanting to live somewhere else. The move itself is logged apart, with one of these as its cause.

- id: moved_out
  topic: home
  news: backstage
  text: ["With a wage coming in, {subject} wanted a home of {subject:her|his} own."]
  when: [age >= 19, age < 60, employed, shares_home]
  rate: 0.18
  factors:
    - { of: age, curve: { linear: [[19, 0.4], [27, 1.2]] } }
    - { of: daring, curve: { linear: [[0, 0.5], [100, 1.5]] } }
    - { of: married, times: 4 }
  effects: [move_out]

- id: moved_house
  topic: home
  news: backstage
  text: ["{subject} found a home nearer to work."]
  when: [employed, housed, not shares_home, commute >= 18]
  rate: 0.04
  factors:
    - { of: commute, curve: { linear: [[18, 1], [50, 3]] } }
  effects: [move_house]

- id: downsized
  topic: home
  news: backstage
  text: ["With the rent taking too much, {subject} found somewhere cheaper."]
  when: [age >= 18, rent_share >= 42, not months_in_arrears]
  rate: 0.3
  effects: [move_somewhere_cheaper]

- id: sought_work_elsewhere
  topic: work
  news: routine
  text: ["Finding no work, {subject} decided to try {subject:her|his} luck elsewhere."]
  when: [in_labour_force, not employed, age >= 19, age < 60, years_since_job_change >= 1]
  because: [employed]
  rate: 0.25
  factors:
    - { of: daring, curve: { linear: [[0, 0.4], [100, 1.6]] } }
    - { of: married, times: 0.3 }
  effects: [leave_town]

- id: sought_new_horizons
  topic: home
  news: routine
  text: ["{subject} decided to start afresh somewhere else."]
  when: [age >= 19, not at_college, not owner]
  rate: 0.006
  factors:
    - { of: age, curve: { linear: [[30, 1], [55, 0.3]] } }
    - { of: housed, curve: { step: [[0, 80], [1, 1]] } }
    - { of: daring, curve: { linear: [[0, 0.1], [50, 0.8], [100, 3]] } }
    - { of: friends, curve: { linear: [[0, 1.6], [4, 0.5]] } }
    - { of: heartbroken, times: 3 }
    - { of: content, times: 0.3 }
    - { of: local_trust, curve: { linear: [[0, 3], [30, 1]] } }
  effects: [leave_town]

- id: moved_in_with_child
  topic: family
  news: routine
  text: ["No longer able to manage alone, {subject} turned to {subject:her|his} {child:daughter|son} {child}."]
  roles: [{ name: child, relation: child }]
  when: [age >= 70, single, household_size == 1, child.age >= 30, child.housed, not child.shares_home]
  rate: 0.05
  factors:
    - { of: age, curve: { linear: [[70, 0.4], [90, 3]] } }
    - { of: frail, times: 3 }
  effects: [move_in_with child]
