# Running a business. These are options in decisions/business.yaml, so a rate says only how often an owner thinks of it.

- id: raised_prices
  topic: business
  news: backstage
  text: ["{subject} put up the prices at {place}."]
  when: [owner]
  in_mind_when: [selling_out]
  rate: 2
  effects: [raise_prices]

- id: cut_prices
  topic: business
  news: backstage
  text: ["{subject} cut the prices at {place}."]
  when: [owner]
  in_mind_when: [trade_slack]
  rate: 2
  effects: [cut_prices]

- id: raised_pay
  topic: business
  news: passing
  text: ["{subject} raised the pay at {place}."]
  when: [owner]
  in_mind_when: [months_of_profit >= 6]
  rate: 0.3
  effects: [raise_pay]

- id: cut_pay
  topic: business
  news: routine
  text: ["{subject} cut the pay at {place}."]
  when: [owner]
  in_mind_when: [months_of_profit <= -4]
  rate: 1.5
  effects: [cut_pay]

- id: expanded
  topic: business
  news: backstage
  text: ["{subject} resolved to take on more staff at {place}."]
  when: [owner]
  in_mind_when: [thriving]
  rate: 3
  effects: [grow_business]

- id: cut_back
  topic: business
  news: backstage
  text: ["{subject} resolved to cut back at {place}."]
  when: [owner]
  in_mind_when: [months_of_profit <= -5]
  rate: 8
  effects: [shrink_business]

- id: wound_up
  topic: business
  news: backstage
  text: ["{subject} resolved to wind up {place}."]
  when: [owner]
  in_mind_when: [months_of_profit <= -8]
  rate: 2
  effects: [close_business]

- id: offered_the_business
  topic: business
  news: backstage
  text: ["{subject} offered to hand {subject:her|his} business on to {heir}."]
  roles: [{ name: heir, relation: family }]
  when: [owner, heir.age >= 21, heir.age < 58, heir.in_labour_force, not heir.owner, heir.could_take_over]
  in_mind_when: [age >= 58, heir.age < 45]
  rate: 0.25

- id: was_handed_the_business
  topic: business
  news: notable
  text: ["{former} handed {place} on to {subject}."]
  roles: [{ name: former }]
  answers: [offered_the_business]
  effects: [take_business from former]

- id: declined_the_business
  topic: business
  news: passing
  text: ["{subject} did not take on {former}'s business."]
  why: ["By then {subject} was no longer free to."]
  roles: [{ name: former }]
  answers: [offered_the_business]
  effects: [cool former by 6]

- id: offered_to_sell
  topic: business
  news: backstage
  text: ["{subject} offered to sell {subject:her|his} business to {buyer}."]
  roles: [{ name: buyer, relation: colleague }]
  when: [owner, buyer.age >= 23, buyer.age < 58, buyer.could_take_over]
  in_mind_when: [age >= 45]
  rate: 0.1

- id: bought_the_business
  topic: business
  news: notable
  text: ["{subject} bought {place} from {former}, for {sum}."]
  otherwise: ["{subject} took {place} off {former}'s hands, debts and all."]
  roles: [{ name: former }]
  answers: [offered_to_sell]
  effects: [buy_business from former]

- id: declined_to_buy
  topic: business
  news: passing
  text: ["{subject} did not buy {former}'s business."]
  why: ["By then {subject} was no longer free to."]
  roles: [{ name: former }]
  answers: [offered_to_sell]
  effects: [cool former by 2]
