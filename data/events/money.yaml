# Handing money down, borrowing it and running a car. Most are options in decisions/money.yaml.

- id: gave_a_deposit
  topic: money
  news: routine
  text: ["{subject} gave {subject:her|his} {child:daughter|son} {child} {sum} toward a home."]
  roles: [{ name: child, relation: child }]
  when: [savings >= 25000, child.age >= 21, not child.owns_home]
  in_mind_when: [savings >= 45000, child.own_a_home, child.savings < 20000]
  rate: 0.5
  effects: [send 25000 to child]

- id: made_a_will
  topic: money
  news: routine
  text: ["{subject} made a will, leaving everything to {heir}."]
  roles: [{ name: heir, relation: close }]
  when: [age >= 18]
  in_mind_when: [age >= 62, single, not has_will, not dementia]
  rate: 0.08
  effects: [name_heir heir]

- id: provided_for_partner
  topic: money
  news: routine
  text: ["{subject} made a will, leaving everything to {subject:her|his} partner {heir}."]
  roles: [{ name: heir, relation: partner }]
  when: [age >= 18, not single]
  in_mind_when: [age >= 45, courting, lives_with_partner, owns_home, not has_will]
  rate: 0.2
  effects: [name_heir heir]

- id: was_cut_out
  topic: family
  news: notable
  text: ["{subject} found that the will left everything to {heir}."]
  roles: [{ name: heir }]
  upon: [cut_out_of_will]
  when: [age >= 16]
  effects: [cool heir by 25]

- id: took_a_student_loan
  topic: study
  news: passing
  text: ["{subject} took out a loan to get through college."]
  upon: [went_to_college, went_back_to_study]
  when: [at_college, not on_a_student_loan]
  rate: 4
  effects: [start on_a_student_loan]

- id: stopped_borrowing
  topic: study
  news: backstage
  text: ["{subject} drew no more on the student loan."]
  upon: [graduated, dropped_out, could_not_pay_fees]
  when: [on_a_student_loan, not at_college]
  effects: [end on_a_student_loan]

- id: bought_a_car
  topic: money
  news: passing
  text: ["{subject} bought a car, for {sum}."]
  upon: [car_wore_out]
  when: [age >= 18, not has_a_car, savings >= 6000, not dependent]
  in_mind_when: [age < 78]
  rate: 0.3
  effects: [pay 6000, start has_a_car, end has_a_scooter]

- id: bought_a_scooter
  topic: money
  news: passing
  text: ["{subject} bought a scooter, for {sum}."]
  when: [age >= 18, not has_a_car, not has_a_scooter, savings >= 1200, not dependent]
  in_mind_when: [age < 50, employed]
  rate: 0.1
  effects: [pay 1200, start has_a_scooter]

- id: sold_the_car
  topic: money
  news: passing
  text: ["{subject} sold {subject:her|his} car, for {sum}."]
  upon: [fell_short, fell_behind, missed_the_mortgage, dementia_worsened]
  when: [has_a_car]
  rate: 0.05
  effects: [receive 1500, end has_a_car]

- id: car_wore_out
  topic: money
  news: backstage
  text: ["{subject}'s car was past repair."]
  why: ["It had been on the road for {span}."]
  when: [has_a_car]
  rate: 0.08
  effects: [end has_a_car]

- id: scooter_wore_out
  topic: money
  news: backstage
  text: ["{subject}'s scooter was past repair."]
  when: [has_a_scooter]
  rate: 0.12
  effects: [end has_a_scooter]

- id: grew_rich
  topic: money
  news: notable
  text: ["{subject} had come to be worth over half a million dollars."]
  why: ["That is all that {subject} and any spouse had saved and owned, less their debts."]
  upon: [birthday]
  when: [age >= 18, not rich, worth >= 500000]
  effects: [start rich]

- id: lost_a_fortune
  topic: money
  news: notable
  text: ["{subject} had less than half left of the fortune that had been {subject:hers|his}."]
  upon: [birthday, business_closed, kept_the_home]
  when: [rich, worth < 250000]
  effects: [end rich]
