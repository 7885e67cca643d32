# Jobs, retirement and luck with money.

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
  rate: 3
  factors:
    - { of: age, curve: { linear: [[45, 1], [62, 0.6]] } }
    # The longer someone is out of work, the less often they are called to an interview.
    - { of: years_since_job_change, curve: { linear: [[0.5, 1], [2, 0.5]] } }
    - { of: ambition, curve: { linear: [[50, 1], [100, 1.8]] } }
  effects: [take_job]

- id: changed_jobs
  topic: work
  news: routine
  text: ["{subject} changed jobs, to work as {job} at {place}."]
  when: [employed, not owner, age < 60, years_since_job_change >= 1]
  rate: 0.3
  factors:
    - { of: ambition, curve: { linear: [[0, 0.3], [100, 1.7]] } }
    - { of: commute, curve: { linear: [[15, 1], [45, 2]] } }
  effects: [change_job]

- id: dismissed
  topic: work
  news: notable
  text: ["{subject} was dismissed from {place}."]
  when: [employed, not owner]
  rate: 0.012
  factors:
    - { of: temper, curve: { linear: [[0, 0.3], [50, 0.8], [100, 3]] } }
    - { of: ambition, curve: { linear: [[0, 1.6], [100, 0.4]] } }
    - { of: spirits, curve: { linear: [[25, 3], [50, 1.4], [65, 1], [85, 0.7]] } }
    - { of: days_missed, curve: { linear: [[0, 1], [2, 1], [5, 20], [10, 120], [20, 400]] } }
  effects: [leave_job]

- id: let_go
  topic: work
  news: notable
  text: ["{subject} was let go as {job} at {place}."]
  when: [works_out_of_town]
  rate: 0.08
  effects: [leave_job]

- id: claimed_benefit
  topic: money
  news: backstage
  text: ["{subject} claimed unemployment benefit."]
  upon: [laid_off, let_go]
  when: [not employed]
  effects: [start on_benefit]

- id: benefit_ran_out
  topic: money
  news: routine
  text: ["{subject} was still out of work when {subject:her|his} benefit ran out."]
  after: { state: on_benefit, days: 180 }
  effects: [end on_benefit]

- id: resigned
  topic: work
  news: routine
  text: ["{subject} had had enough of {place}, and resigned.", "{subject} gave notice at {place}."]
  when: [employed, not owner, age < 58, years_since_job_change >= 1, savings >= 8000]
  rate: 0.03
  factors:
    - { of: age, curve: { linear: [[20, 2], [45, 0.7]] } }
    - { of: daring, curve: { linear: [[0, 0.4], [100, 1.6]] } }
    - { of: commute, curve: { linear: [[15, 1], [45, 1.6]] } }
    - { of: gravely_ill, times: 4 }
  effects: [leave_job]

- id: retired
  topic: work
  news: notable
  text: ["{subject} retired from {place}, at {age}."]
  otherwise: ["{subject} retired, at {age}."]
  when: [age >= 60, not retired]
  rate: 0.4
  factors:
    - { of: age, curve: { linear: [[60, 0.15], [64, 0.6], [66, 2], [70, 5]] } }
    - { of: ambition, curve: { linear: [[0, 1.4], [100, 0.6]] } }
    - { of: employed, curve: { step: [[0, 4], [1, 1]] } }
    - { of: frail, times: 2.5 }
  effects: [leave_job, start retired, end on_benefit]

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
