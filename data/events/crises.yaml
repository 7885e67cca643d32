# What incidents do to people, and everyday crime.

- id: drank_bad_water
  topic: health
  news: routine
  text:
    - "{subject} fell ill with a stomach complaint."
    - "{subject} was sick for days, and could keep nothing down."
  why: ["{subject} had been made ill by bad water, since trouble nearby had cut off the clean supply."]
  when: [no_water, not ill, not gravely_ill]
  because: [no_water]
  rate: 7
  any_hour: true
  factors:
    - { of: age, curve: { linear: [[0, 2], [12, 0.8], [55, 0.8], [85, 2]] } }
  effects: [start ill]

- id: drank_from_a_foul_well
  topic: health
  news: routine
  text: ["{subject} fell ill after drinking from a well."]
  why: ["With too little mains water to go round, {subject} drew on a well. Wells will serve a hamlet, but foul in a town."]
  when: [not ill, not gravely_ill, bad_water >= 5]
  because: [bad_water]
  rate: 0.25
  any_hour: true
  factors:
    - { of: bad_water, curve: { linear: [[0, 0], [100, 2]] }, neutral: 50 }
  effects: [start ill]

- id: caught_a_chill
  topic: health
  news: routine
  text: ["{subject} fell ill in a home with no power."]
  why: ["With the power off, {subject} could neither heat anything nor keep food cold, which is enough to make some people ill."]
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

- id: turned_to_crime
  topic: money
  news: backstage
  text: ["{subject} made up {subject:her|his} mind that {subject:she|he} had little to lose by breaking the law."]
  upon: [arrived]
  when: [age >= 18, age < 50, daring >= 45, not owner, not crooked, not in_jail, months_saved < 3]
  rate: 1
  factors:
    - { of: crime, curve: { linear: [[10, 0.5], [22, 1], [80, 4]] } }
  effects: [start crooked]

- id: grew_out_of_crime
  topic: money
  news: backstage
  text: ["{subject} thought no more of breaking the law."]
  after: { state: crooked, days: 1080 }
  effects: [end crooked]

- id: resolved_to_steal
  topic: money
  news: backstage
  text: ["{subject} made up {subject:her|his} mind to break into {victim}'s home."]
  roles: [{ name: victim, relation: neighbour }]
  when: [age >= 18, age < 55, daring >= 40, not wanted, not in_jail, months_saved < 3, victim.age >= 18, victim.savings >= 2000]
  rate: 0.25
  factors:
    - { of: crime, curve: { linear: [[10, 0.5], [22, 1], [80, 4]] } }

- id: was_burgled
  topic: money
  news: notable
  text: ["{culprit}, a neighbour, broke into {subject}'s home and took {sum}."]
  roles: [{ name: culprit, relation: neighbour }]
  answers: [resolved_to_steal]
  when: [age >= 18, housed, savings >= 2000, culprit.age >= 18, not culprit.wanted]
  effects: [send 500 to culprit, start wanted for culprit]

- id: case_was_opened
  topic: civic
  news: backstage
  text: ["{officer} took up the case of the burglary at {subject}'s home."]
  roles: [{ name: officer, relation: officer }]
  upon: [was_burgled]
  effects: [warm officer by 3]

- id: alarmed_a_neighbour
  topic: home
  news: passing
  text: ["The burglary at {subject}'s home frightened {neighbour}, who lived close by."]
  roles: [{ name: neighbour, relation: neighbour }]
  upon: [was_burgled]
  when: [neighbour.age >= 18, neighbour.daring < 50, not neighbour.wanted]
  effects: [start frightened for neighbour]

- id: felt_safe_again
  topic: home
  news: backstage
  text: ["{subject} stopped listening for burglars."]
  after: { state: frightened, days: 540 }
  effects: [end frightened]

- id: lay_low
  topic: civic
  news: backstage
  text: ["{subject} lay low."]
  upon: [was_behind_it]
  effects: [start wanted]

- id: was_arrested
  topic: civic
  news: notable
  text: ["{subject} was arrested, on a case that {officer} had worked."]
  otherwise: ["{subject} was arrested, and fined {sum}.", "{subject} was arrested."]
  why: ["{subject} had been wanted for {span}. The police solve few cases, and the fewer the more thinly they are spread."]
  roles: [{ name: officer, relation: officer }]
  when: [wanted, not in_jail]
  because: [wanted]
  rate: 0.5
  factors:
    - { of: policing, curve: { linear: [[0, 0], [120, 1], [200, 2]] }, neutral: 120 }
  effects: [end wanted, end crooked, start convicted, start awaiting_trial]

# The court sends to jail nobody whom a child, a business or a course depends on.
- id: was_jailed
  topic: civic
  news: notable
  text: ["The court sent {subject} to the county jail for six months."]
  why: ["{subject} had been arrested, and came up for trial. A court is the harder on those whom it has seen before."]
  after: { state: awaiting_trial, days: 30 }
  when: [youngest_child >= 18, household_size <= 2, not owner, not studying, not pregnant, not caring]
  chance: 0.4
  factors:
    - { of: sentenced_before, times: 2.4 }
  effects: [end awaiting_trial, leave_job, start in_jail, start sentenced_before]

- id: was_fined
  topic: civic
  news: routine
  text: ["The court fined {subject} {sum}."]
  otherwise: ["The court fined {subject}, who had no money to pay."]
  why: ["{subject} had been arrested, and came up for trial."]
  after: { state: awaiting_trial, days: 31 }
  effects: [end awaiting_trial, pay 1500, start sentenced_before]

- id: left_jail
  topic: civic
  news: routine
  text: ["{subject} came home from the county jail."]
  why: ["{subject} had served the six months."]
  after: { state: in_jail, days: 180 }
  effects: [end in_jail]

- id: got_away_with_it
  topic: civic
  news: backstage
  text: ["Nobody was looking for {subject} any more."]
  after: { state: wanted, days: 240 }
  effects: [end wanted]

- id: sacked_over_arrest
  topic: work
  news: notable
  text: ["{subject} was dismissed from {place}, because of {subject:her|his} arrest."]
  upon: [was_arrested]
  when: [employed, not owner]
  chance: 0.6
  effects: [leave_job, start sacked, start unwelcome]

- id: word_got_round
  topic: friends
  news: backstage
  text: ["{friend} heard of {subject}'s arrest."]
  roles: [{ name: friend, relation: friend }]
  upon: [was_arrested]

- id: dropped_a_friend
  topic: friends
  news: routine
  text: ["{subject} would have no more to do with {friend}."]
  roles: [{ name: friend, relation: friend }]
  answers: [word_got_round]
  effects: [forget friend, cool friend by 40]

- id: record_was_spent
  topic: civic
  news: backstage
  text: ["{subject}'s conviction was spent."]
  after: { state: convicted, days: 1800 }
  effects: [end convicted, end sentenced_before]
