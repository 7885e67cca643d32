# Wanting to live somewhere else. These are options in decisions/home.yaml. The move itself is logged
# apart, with one of them as its cause.

- id: moved_out
  topic: home
  news: backstage
  text: ["{subject} found a home of {subject:her|his} own."]
  why: ["By then {subject} was {age} and earning {pay} a month as {post}, and the place had come up to let."]
  when: [age >= 19, shares_home, not owns_home]
  in_mind_when: [age < 60, employed]
  rate: 0.11
  factors:
    - { of: have_own_home, times: 2 }
    - { of: married, times: 3 }
  effects: [move_out]

- id: moved_house
  topic: home
  news: backstage
  text: ["{subject} found a home nearer to work."]
  when: [employed, housed, not shares_home, not owns_home, commute >= 18]
  in_mind_when: [years_in_home >= 1]
  rate: 0.1
  effects: [move_house]

- id: downsized
  topic: home
  news: backstage
  text: ["{subject} found somewhere cheaper to live."]
  why: ["The rent had been taking {count:cent|cents} of every dollar that came in, and the new home was {sum} a month cheaper."]
  when: [age >= 18, not owns_home, rent_share >= 38, not months_in_arrears]
  in_mind_when: [years_in_home >= 0.5]
  rate: 0.3
  effects: [move_somewhere_cheaper]

- id: moved_away_from_trouble
  topic: home
  news: backstage
  text: ["{subject} found a new home."]
  when: [age >= 18, housed, not shares_home]
  in_mind_when: [live_somewhere_safer, not owns_home]
  rate: 0.6
  effects: [move_anywhere, end frightened]

- id: found_a_better_home
  topic: home
  news: backstage
  text: ["{subject} found a home to rent that suited {subject:her|him} better."]
  upon: [child_born]
  when: [age >= 18, housed, not shares_home, not owns_home, not months_in_arrears]
  in_mind_when: [age < 80, years_in_home >= 1]
  rate: 0.55
  effects: [move_anywhere]

- id: was_priced_out
  topic: home
  news: notable
  text: ["{subject} could no longer afford the rent, and looked for a cheaper street."]
  why: ["The rent had come to take {count:cent|cents} of every dollar that came in, and the new home was {sum} a month cheaper."]
  upon: [rent_was_raised]
  when: [not owns_home, rent_share >= 28]
  rate: 1
  effects: [move_somewhere_cheaper]

- id: sought_work_elsewhere
  topic: work
  news: routine
  text: ["Finding no work, {subject} decided to try {subject:her|his} luck elsewhere."]
  when: [in_labour_force, not employed, age >= 19, age < 60, years_since_job_change >= 1, not dependent]
  rate: 0.45
  effects: [leave_town]

- id: sought_new_horizons
  topic: home
  news: routine
  text: ["{subject} decided to start afresh somewhere else."]
  when: [age >= 19, not at_college, not owner, not dependent, not in_jail]
  rate: 0.04
  factors:
    - { of: housed, curve: { step: [[0, 25], [1, 1]] } }
    - { of: get_out_of_town, times: 6 }
    - { of: powered, curve: { step: [[0, 2], [1, 1]] } }
    - { of: local_trust, curve: { linear: [[0, 3], [30, 1]] } }
  effects: [leave_town]

- id: fled_the_taxes
  topic: home
  news: routine
  text: ["{subject} decided to move to a town that took less in tax."]
  when: [age >= 19, tax_burden >= 9, not at_college, not dependent, not in_jail]
  rate: 0.12
  effects: [leave_town]

- id: gave_up_on_the_town
  topic: home
  news: routine
  text: ["{subject} gave up on the town, and decided to move to one that was better run."]
  when: [age >= 19, not at_college, not dependent, not in_jail, ill_served >= 18]
  rate: 0.12
  effects: [leave_town]

- id: was_driven_out_by_rent
  topic: home
  news: routine
  text: ["{subject} decided to move to a town with lower rents."]
  when: [age >= 19, not at_college, not dependent, not in_jail, not owns_home, rent_share >= 45]
  in_mind_when: [years_in_home >= 1]
  rate: 0.04
  effects: [leave_town]

- id: began_a_first_year
  topic: home
  news: backstage
  text: ["{subject} was new to the town."]
  upon: [chose_the_town]
  effects: [start new_to_town]

- id: ended_a_first_year
  topic: home
  news: backstage
  text: ["{subject} had been a year in town."]
  after: { state: new_to_town, days: 360 }
  effects: [end new_to_town]
