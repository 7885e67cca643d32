# Beginning and giving up a course. Its end is written by the rules; see notices/work.yaml.

- id: went_to_college
  topic: study
  news: notable
  text: ["{subject} went to college, to study {course}."]
  upon: [came_of_age]
  chance: 0.3
  factors:
    - { of: ambition, curve: { linear: [[0, 0.1], [50, 0.9], [100, 2.6]] } }
    - { of: months_in_arrears, times: 0.2 }
  effects: [go_to_college]

- id: went_back_to_study
  topic: study
  news: notable
  text: ["Out of work at {age}, {subject} went back to study {course}."]
  when: [age >= 21, age <= 42, in_labour_force, not employed, not graduate, not studying, savings >= 6000]
  because: [employed]
  rate: 0.12
  factors:
    - { of: ambition, curve: { linear: [[0, 0.1], [100, 2]] } }
  effects: [go_to_college, end on_benefit]

- id: began_course
  topic: study
  news: routine
  text: ["{subject} began an evening course in {course}."]
  when: [age >= 18, age < 55, in_labour_force, not studying, not graduate, not owner]
  rate: 0.025
  factors:
    - { of: ambition, curve: { linear: [[0, 0.1], [50, 0.9], [100, 2.4]] } }
    - { of: age, curve: { linear: [[25, 1.5], [55, 0.4]] } }
    - { of: employed, curve: { step: [[0, 6], [1, 1]] } }
  effects: [take_evening_course]

- id: dropped_out
  topic: study
  news: routine
  text: ["{subject} gave up studying {course}."]
  when: [studying]
  rate: 0.05
  factors:
    - { of: ambition, curve: { linear: [[0, 2], [100, 0.3]] } }
    - { of: grieving, times: 2.5 }
    - { of: new_parent, times: 4 }
  effects: [drop_out]
