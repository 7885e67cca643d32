# Asking for help and giving it. Most of these are options in decisions/help.yaml.

- id: helped_child
  topic: money
  news: routine
  text: ["{subject} sent {sum} to {subject:her|his} {child:daughter|son} {child}."]
  roles: [{ name: child, relation: child }]
  when: [age >= 40, savings >= 12000, child.age >= 18, child.months_saved < 3, not child.housemate]
  rate: 0.2
  effects: [send 3000 to child]

- id: paid_for_studies
  topic: money
  news: routine
  text: ["{subject} gave {sum} toward the studies of {subject:her|his} {child:daughter|son} {child}."]
  why: ["{child} was still at college, with fees to find and no wage."]
  roles: [{ name: child, relation: child }]
  when: [age >= 36, see_a_child_through_college, savings >= 6000, child.at_college]
  rate: 0.5
  effects: [send 3000 to child]

- id: asked_for_a_loan
  topic: money
  news: backstage
  text: ["{subject} asked {helper} for a loan."]
  roles: [{ name: helper, relation: close }]
  upon: [fell_behind, benefit_ran_out]
  when: [age >= 18, not in_debt, months_saved < 0.6, helper.age >= 21, helper.savings >= 4000, helper.months_saved >= 4, not helper.housemate]
  rate: 0.5

- id: lent_money
  topic: money
  news: routine
  text: ["{subject} lent {sum} to {borrower}."]
  roles: [{ name: borrower, relation: close }]
  answers: [asked_for_a_loan]
  effects: [send 2000 to borrower, start in_debt for borrower]

- id: refused_a_loan
  topic: money
  news: routine
  text: ["{subject} refused {borrower} a loan."]
  roles: [{ name: borrower, relation: close }]
  answers: [asked_for_a_loan]
  effects: [cool borrower by 15]

- id: repaid_a_loan
  topic: money
  news: routine
  text: ["{subject} paid {lender} back {sum}."]
  why: ["By then {subject} had the {sum} in savings again."]
  roles: [{ name: lender, search: concerns }]
  when: [in_debt, savings >= 2000, lender.bound_by_in_debt]
  in_mind_when: [months_saved >= 2]
  because: [in_debt]
  rate: 1.5
  effects: [send 2000 to lender, end in_debt]

- id: did_a_good_turn
  topic: money
  news: routine
  text: ["{subject} sent {sum} to {helper}, who was short of money."]
  roles: [{ name: helper, search: remembered }]
  when: [age >= 21, savings >= 4000, not in_debt, helper.age >= 18, helper.months_saved < 4, not helper.housemate]
  rate: 0.05
  factors:
    - { of: repay_a_kindness, times: 20 }
  effects: [send 1500 to helper]

- id: asked_for_a_roof
  topic: home
  news: backstage
  text: ["{subject} asked {host} for a roof."]
  roles: [{ name: host, relation: close }]
  upon: [evicted, lost_home]
  when: [age >= 18, not housed, household_size <= 4, host.age >= 21, host.housed, not host.shares_home, host.household_size <= 4]
  rate: 3

- id: gave_a_roof
  topic: home
  news: notable
  text: ["{subject} offered {guest} a roof."]
  roles: [{ name: guest, relation: close }]
  answers: [asked_for_a_roof]
  when: [housed, not guest.housed]

- id: shut_the_door
  topic: home
  news: routine
  text: ["{subject} would not take {guest} in."]
  roles: [{ name: guest, relation: close }]
  answers: [asked_for_a_roof]
  effects: [cool guest by 20]

- id: went_to_stay
  topic: home
  news: backstage
  text: ["{subject} went to stay with {host}."]
  roles: [{ name: host }]
  answers: [gave_a_roof]
  effects: [move_in_with host]

- id: asked_to_be_taken_in
  topic: family
  news: backstage
  text: ["{subject} asked to come and live with {subject:her|his} {child:daughter|son} {child}."]
  roles: [{ name: child, relation: child }]
  when: [age >= 68, single, household_size == 1, child.age >= 30, child.housed, not child.shares_home, child.household_size <= 6]
  rate: 0.25
  factors:
    - { of: dependent, times: 4 }

- id: made_room_for_parent
  topic: family
  news: backstage
  text: ["{subject} made room for {subject:her|his} {parent:mother|father}, {parent}."]
  roles: [{ name: parent, relation: parent }]
  answers: [asked_to_be_taken_in]

- id: had_no_room_for_parent
  topic: family
  news: passing
  text: ["{subject} would not have {subject:her|his} {parent:mother|father}, {parent}, come to live with {subject:her|him}."]
  roles: [{ name: parent, relation: parent }]
  answers: [asked_to_be_taken_in]
  effects: [cool parent by 10]

- id: moved_in_with_child
  topic: family
  news: routine
  text: ["{subject} gave up {subject:her|his} own home, to live with {subject:her|his} {child:daughter|son} {child}."]
  roles: [{ name: child, relation: child }]
  answers: [made_room_for_parent]
  when: [age >= 68, single, household_size == 1, child.housed]
  effects: [move_in_with child]

- id: never_repaid
  topic: money
  news: routine
  text: ["{subject} never paid {lender} back."]
  why: ["For three years there had always been something else that {subject} needed the money for, and the debt was let slide."]
  roles: [{ name: lender }]
  after: { state: in_debt, days: 1080 }
  effects: [end in_debt]
