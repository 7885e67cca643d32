# Working less, or not at all. Most are options in decisions/work.yaml.

- id: gave_up_work_for_home
  topic: work
  news: routine
  text: ["{subject} gave up {subject:her|his} job at {place}, to look after the family."]
  upon: [became_a_carer, was_up_again]
  when: [employed, not owner, age < 62]
  in_mind_when: [lives_with_partner]
  rate: 0.03
  effects: [leave_job, start keeping_house, end weary]

- id: stayed_at_home
  topic: work
  news: passing
  text: ["{subject} stopped looking for work, and kept house."]
  upon: [was_up_again, benefit_ran_out]
  when: [in_labour_force, not employed, age < 62, lives_with_partner]
  rate: 0.2
  effects: [start keeping_house, end on_benefit]

- id: came_keeping_house
  topic: work
  news: backstage
  text: ["{subject} came with a small child to look after at home."]
  upon: [arrived]
  when: [female, age >= 18, in_labour_force, not employed, lives_with_partner, youngest_child < 6]
  chance: 0.35
  effects: [start keeping_house]

- id: went_back_to_work
  topic: work
  news: passing
  text: ["After keeping house, {subject} began to look for work again."]
  why: ["{subject} had been at home for {since}."]
  upon: [divorced, broke_up, widowed, fell_behind, missed_the_mortgage]
  answers: [divorced, broke_up]
  when: [keeping_house]
  in_mind_when: [age < 62]
  rate: 0.5
  effects: [end keeping_house]

- id: went_part_time
  topic: work
  news: passing
  text: ["{subject} went down to three days a week at {place}, on {sum} a month."]
  upon: [became_a_carer, was_up_again]
  when: [employed, not owner, not part_time]
  rate: 0.1
  effects: [work_part_time]

- id: went_full_time
  topic: work
  news: passing
  text: ["{subject} went back to a full week at {place}, on {sum} a month."]
  upon: [fell_behind, missed_the_mortgage]
  when: [part_time]
  rate: 0.4
  effects: [work_full_time]

- id: became_unfit_for_work
  topic: health
  news: notable
  text: ["At {age}, {subject}'s health would no longer let {subject:her|him} work."]
  when: [age >= 22, age < 60, in_labour_force, not owner]
  rate: 0.0035
  factors:
    - { of: age, curve: { linear: [[22, 0.6], [40, 1], [58, 2.2]] } }
    - { of: frail, times: 4 }
    - { of: heavy_work, times: 2 }
    - { of: standing, curve: { linear: [[10, 2], [50, 1], [90, 0.4]] }, neutral: 50 }
  effects: [leave_job, start unfit_for_work, end on_benefit, end weary]

- id: was_fit_for_work_again
  topic: health
  news: routine
  text: ["{subject} was well enough to work again."]
  why: ["{subject} had been unfit for work for {since}."]
  when: [unfit_for_work, age < 58]
  rate: 0.05
  effects: [end unfit_for_work]
