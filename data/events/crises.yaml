# What incidents do to people, and everyday crime.

- id: drank_bad_water
  topic: health
  news: routine
  text:
    - "{subject} fell ill with a stomach complaint."
    - "{subject} was sick for days, and could keep nothing down."
  when: [no_water, not ill, not gravely_ill]
  because: [no_water]
  rate: 7
  any_hour: true
  factors:
    - { of: age, curve: { linear: [[0, 2], [12, 0.8], [55, 0.8], [85, 2]] } }
  effects: [start ill]

- id: caught_a_chill
  topic: health
  news: routine
  text: ["{subject} caught a chill in an unheated home."]
  when: [blackout, not ill, not gravely_ill]
  because: [blackout]
  rate: 2
  any_hour: true
  factors:
    - { of: age, curve: { linear: [[0, 2], [12, 0.6], [55, 0.8], [85, 3]] } }
  effects: [start ill]

- id: was_taken_ill
  topic: health
  news: routine
  text: ["{subject} was suddenly taken ill."]
  upon: [ate_tainted_food, breathed_fumes, left_in_the_cold]
  when: [not ill, not gravely_ill]
  chance: 0.7
  effects: [start ill]

- id: was_hurt
  topic: health
  news: notable
  text: ["{subject} was carried out hurt."]
  upon: [caught_in_a_fire, caught_in_a_collapse, caught_in_a_riot]
  when: [not injured]
  chance: 0.6
  effects: [pay 600]

- id: went_by_ambulance
  topic: health
  news: routine
  text: ["{subject} was taken away by ambulance, and laid up for weeks."]
  upon: [was_hurt, knocked_down]
  when: [not injured]
  effects: [start injured]

- id: fought_for_life
  topic: health
  news: notable
  text: ["{subject}'s injuries proved grave."]
  upon: [was_hurt]
  when: [not gravely_ill]
  chance: 0.25
  effects: [start gravely_ill, end ill]

- id: lost_to_fraud
  topic: money
  news: routine
  text: ["{sum} vanished from {subject}'s account."]
  upon: [was_defrauded]
  when: [age >= 18, savings >= 200]
  effects: [pay 900]

- id: lost_to_a_thief
  topic: money
  news: notable
  text: ["{culprit} took {sum} from {subject}."]
  roles: [{ name: culprit }]
  upon: [was_robbed]
  when: [savings >= 700]
  effects: [send 700 to culprit]

- id: was_burgled
  topic: money
  news: notable
  text: ["{culprit}, a neighbour, broke into {subject}'s home and took {sum}."]
  roles: [{ name: culprit, relation: neighbour }]
  when: [age >= 18, housed, savings >= 2000, culprit.age >= 18, culprit.age < 55, culprit.daring >= 55, culprit.savings < 4000, not culprit.wanted]
  because: [culprit.savings]
  rate: 0.012
  factors:
    - { of: crime, curve: { linear: [[10, 0.5], [22, 1], [80, 4]] } }
  effects: [send 500 to culprit, start wanted for culprit]

- id: lay_low
  topic: civic
  news: backstage
  text: ["{subject} lay low."]
  upon: [was_behind_it]
  effects: [start wanted]

- id: was_arrested
  topic: civic
  news: notable
  text: ["{subject} was arrested, and fined {sum}."]
  otherwise: ["{subject} was arrested, and had no money for the fine."]
  when: [wanted, policed]
  because: [wanted]
  rate: 2.5
  effects: [end wanted, pay 1500]

- id: got_away_with_it
  topic: civic
  news: backstage
  text: ["Nobody was looking for {subject} any more."]
  after: { state: wanted, days: 240 }
  effects: [end wanted]
