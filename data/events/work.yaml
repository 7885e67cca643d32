# Study, jobs, retirement and luck with money.

- id: came_of_age
  topic: study
  news: routine
  text: ["{subject} came of age."]
  upon: [birthday]
  when: [age == 18]
  effects: [start schooled]

- id: went_to_college
  topic: study
  news: notable
  text: ["{subject} went to college."]
  upon: [came_of_age]
  when: [schooled]
  chance: 0.32
  factors:
    - { of: ambition, curve: { linear: [[0, 0.1], [50, 0.9], [100, 2.6]] } }
  effects: [start studying]

- id: went_back_to_study
  topic: study
  news: notable
  text: ["Out of work at {age}, {subject} went back to study."]
  when: [age >= 21, age <= 42, in_labour_force, not employed, not degree]
  rate: 0.08
  factors:
    - { of: ambition, curve: { linear: [[0, 0.1], [100, 2]] } }
  effects: [start studying]

- id: graduated
  topic: study
  news: notable
  text: ["{subject} graduated."]
  after: { state: studying, days: 1080 }
  effects: [end studying, start degree]

- id: dropped_out
  topic: study
  news: routine
  text: ["{subject} dropped out of college."]
  when: [studying]
  rate: 0.06
  factors:
    - { of: ambition, curve: { linear: [[0, 2], [100, 0.3]] } }
    - { of: grieving, times: 2.5 }
    - { of: new_parent, times: 4 }
  effects: [end studying]

# People who lived their youth off the map bring its results with them.
- id: studied_elsewhere
  topic: study
  news: backstage
  text: ["{subject} brought a degree earned elsewhere."]
  upon: [arrived]
  when: [age >= 22, not schooled, not degree]
  chance: 0.3
  factors:
    - { of: ambition, curve: { linear: [[0, 0.1], [50, 0.9], [100, 2.6]] } }
  effects: [start degree, start schooled]

- id: schooled_elsewhere
  topic: study
  news: backstage
  text: ["{subject} had left school before coming to town."]
  upon: [arrived]
  when: [age >= 18, not schooled]
  effects: [start schooled]

- id: retired_elsewhere
  topic: work
  news: backstage
  text: ["{subject} came with a pension earned elsewhere."]
  upon: [arrived]
  when: [age >= 65, not retired]
  effects: [start retired]

- id: hired
  topic: work
  news: routine
  text:
    - "{subject} was hired as {job} at {place}."
    - "{subject} started work as {job} at {place}."
  upon: [arrived]
  when: [in_labour_force, not employed, age < 65, not gravely_ill]
  rate: 1.7
  factors:
    - { of: ambition, curve: { linear: [[50, 1], [100, 1.8]] } }
  effects: [take_job]

- id: changed_jobs
  topic: work
  news: routine
  text: ["{subject} changed jobs, to work as {job} at {place}."]
  when: [employed, age < 60, years_since_job_change >= 2]
  rate: 0.14
  factors:
    - { of: ambition, curve: { linear: [[0, 0.3], [100, 1.7]] } }
    - { of: commute, curve: { linear: [[15, 1], [45, 2]] } }
  effects: [change_job]

- id: dismissed
  topic: work
  news: notable
  text: ["{subject} was dismissed from {place}."]
  when: [employed]
  rate: 0.012
  factors:
    - { of: temper, curve: { linear: [[0, 0.3], [50, 0.8], [100, 3]] } }
    - { of: ambition, curve: { linear: [[0, 1.6], [100, 0.4]] } }
    - { of: grieving, times: 1.5 }
  effects: [leave_job]

- id: resigned
  topic: work
  news: routine
  text: ["{subject} had had enough of {place}, and resigned.", "{subject} gave notice at {place}."]
  when: [employed, age < 58, years_since_job_change >= 1]
  rate: 0.04
  factors:
    - { of: age, curve: { linear: [[20, 2], [45, 0.7]] } }
    - { of: daring, curve: { linear: [[0, 0.4], [100, 1.6]] } }
    - { of: commute, curve: { linear: [[15, 1], [45, 1.6]] } }
    - { of: gravely_ill, times: 4 }
  effects: [leave_job]

- id: retired
  topic: work
  news: notable
  text: ["{subject} retired, at {age}."]
  when: [age >= 60, not retired]
  rate: 0.4
  factors:
    - { of: age, curve: { linear: [[60, 0.15], [64, 0.6], [66, 2], [70, 5]] } }
    - { of: ambition, curve: { linear: [[0, 1.4], [100, 0.6]] } }
    - { of: employed, curve: { step: [[0, 4], [1, 1]] } }
    - { of: frail, times: 2.5 }
  effects: [leave_job, start retired]

- id: won_lottery
  topic: money
  news: headline
  text: ["{subject} won {sum} in the lottery."]
  when: [age >= 18]
  rate: 0.0006
  factors:
    - { of: daring, curve: { linear: [[0, 0], [100, 2]] } }
  effects: [receive 60000, start content]

- id: lost_a_gamble
  topic: money
  news: routine
  text: ["{subject} lost {sum} on a sure thing."]
  when: [age >= 21, daring >= 65, savings >= 8000]
  rate: 0.02
  effects: [pay 8000]
