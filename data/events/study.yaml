# Beginning and giving up a course, which are options in decisions/work.yaml. Its end is written by the rules; see notices/work.yaml.

- id: went_to_college
  topic: study
  news: notable
  text: ["{subject} went to college, to study {course}."]
  why: ["{subject} picked {course} from among the subjects that led to work which the town had need of."]
  upon: [came_of_age]
  when: [age == 18]
  effects: [go_to_college]

- id: went_back_to_study
  topic: study
  news: notable
  text: ["Out of work at {age}, {subject} went back to study {course}."]
  when: [age >= 19, in_labour_force, not employed, not graduate, not studying]
  in_mind_when: [age >= 21, age <= 42, savings >= 6000]
  rate: 0.2
  factors:
    - { of: get_a_degree, times: 8 }
  effects: [go_to_college, end on_benefit]

- id: began_course
  topic: study
  news: routine
  text: ["{subject} began an evening course in {course}."]
  when: [age >= 19, in_labour_force, not studying, savings >= 300]
  in_mind_when: [age < 55, not graduate, not owner]
  rate: 0.08
  factors:
    - { of: employed, curve: { step: [[0, 4], [1, 1]] }, neutral: 0 }
    - { of: earn_more, times: 2 }
    - { of: offered_training, times: 2 }
  effects: [take_evening_course]

- id: dropped_out
  topic: study
  news: routine
  text: ["{subject} gave up studying {course}."]
  when: [studying]
  rate: 0.4
  effects: [drop_out]
