# Buying, selling, letting and leaving a home. Most are options in decisions/property.yaml, and the sale or the
# move is logged apart, with one of them as its cause.

- id: bid_for_a_home
  topic: home
  news: backstage
  text: ["{subject} offered {sum} for a home at {place}."]
  upon: [inherited]
  answers: [gave_a_deposit]
  when: [age >= 20, not owns_home, not at_college]
  in_mind_when: [age >= 23, age < 75]
  rate: 0.14
  factors:
    - { of: own_a_home, times: 4 }
  effects: [buy_home]

- id: bid_to_move_up
  topic: home
  news: backstage
  text: ["{subject} offered {sum} for another home, at {place}."]
  when: [owns_home]
  in_mind_when: [age < 85, years_in_home >= 2]
  rate: 0.1
  effects: [buy_home]

- id: bid_for_a_letting
  topic: home
  news: backstage
  text: ["{subject} offered {sum} for a home to let, at {place}."]
  when: [age >= 21]
  in_mind_when: [age < 75, owns_home]
  rate: 0.15
  effects: [buy_to_let]

- id: sold_up
  topic: home
  news: backstage
  text: ["{subject} put the home at {place} up for a quick sale."]
  upon: [missed_the_mortgage]
  when: [owns_home]
  in_mind_when: [months_saved < 1.5]
  rate: 0.4
  factors:
    - { of: months_in_arrears, curve: { linear: [[0, 1], [2, 20]] } }
  effects: [sell_home]

- id: listed_a_home
  topic: money
  news: backstage
  text: ["{subject} put a home at {place} up for sale, at {sum}."]
  upon: [home_to_spare, fell_short]
  when: [spare_homes >= 1]
  rate: 0.12
  effects: [list_spare_home]

- id: moved_into_own_home
  topic: home
  news: backstage
  text: ["{subject} made up {subject:her|his} mind to live at {place}, which was {subject:hers|his}."]
  upon: [inherited_home, evicted, lost_home]
  when: [spare_homes >= 1]
  in_mind_when: [not owns_home, not lives_with_partner]
  effects: [move_into_spare_home]

- id: moved_family_into_own_home
  topic: home
  news: backstage
  text: ["{subject} made up {subject:her|his} mind to take the family to {place}, which was {subject:hers|his}."]
  upon: [inherited_home]
  when: [spare_homes >= 1, lives_with_partner]
  in_mind_when: [not owns_home]
  effects: [move_into_spare_home]

- id: added_a_storey
  topic: home
  news: notable
  text: ["{subject} had a storey added to {place}, for {sum}."]
  when: [owns_home]
  in_mind_when: [household_size >= 4, months_saved >= 12]
  rate: 0.2
  effects: [add_storey]

- id: went_furniture_shopping
  topic: home
  news: backstage
  text: ["{subject} went to look for something for the home."]
  upon: [bought_home]
  when: [age >= 19, housed, not shares_home]
  rate: 0.06
  effects: [buy_furniture]

- id: furniture_wore_out
  topic: home
  news: backstage
  text: ["At {place}, {thing} wore out."]
  when: [age >= 19, housed, not shares_home]
  rate: 0.04
  effects: [wear_out_furniture]

- id: lost_credit
  topic: money
  news: backstage
  text: ["The bank marked {subject} down as a bad risk."]
  upon: [foreclosed, evicted]
  when: [age >= 18]
  effects: [start bad_credit]

- id: credit_mended
  topic: money
  news: backstage
  text: ["The bank no longer held the past against {subject}."]
  after: { state: bad_credit, days: 2520 }
  effects: [end bad_credit]
