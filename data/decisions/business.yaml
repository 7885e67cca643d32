# What an owner decides, from the books and from memory. docs/modding.md explains each field.

- id: set_prices
  title: "Prices"
  otherwise: "leave the prices as they are"
  options:
    - id: raised_prices
      text: "put the prices up"
      threshold: 8
      for: [selling_out 12, losing_money 8, ambitious 6]
      against: [trade_slack 20, cautious 6]
    - id: cut_prices
      text: "cut the prices"
      threshold: 8
      for: [trade_slack 12, bold 6]
      against: [selling_out 20, fat_margin 8]

- id: set_pay
  title: "Pay"
  otherwise: "leave the pay as it is"
  options:
    - id: raised_pay
      text: "raise everyone's pay"
      threshold: 16
      for: [posts_unfilled 22, fat_margin 14, pays_poorly 16, sociable 6]
      against: [pays_generously 20, losing_money 30]
    - id: cut_pay
      text: "cut everyone's pay"
      threshold: 16
      for: [losing_money 16, till_empty 12, pays_generously 16]
      against: [posts_unfilled 20, sociable 10]

- id: resize_business
  title: "The size of the business"
  turning_point: true
  otherwise: "keep the business at its size"
  options:
    - id: expanded
      text: "take on more staff"
      threshold: 14
      for: [thriving 12, fat_margin 16, ambitious 12, bold 8]
      against: [had_to_cut_back 30, went_bust 16, cautious 8, sixties 10, losing_money 40, trade_is_thin 20]
    - id: cut_back
      text: "cut back the staff"
      threshold: 8
      for: [losing_money 18, till_empty 14, cautious 6, went_bust 8]
      against: [bold 8, thriving 30]

- id: close_business
  title: "Closing down"
  turning_point: true
  otherwise: "keep the doors open"
  options:
    - id: wound_up
      text: "wind the business up"
      threshold: 22
      for: [losing_money 16, cautious 12, sixties 12, went_bust 10]
      against: [bold 12, ambitious 8, thriving 40]

- id: hand_on_business
  title: "Handing the business on"
  turning_point: true
  otherwise: "keep the business"
  options:
    - id: offered_the_business
      text: "offer the business to {other}, for nothing"
      in_general: "hand the business on in the family"
      threshold: 20
      for: [sixties 24, fond 10, frail 14]
      against: [ambitious 8, dislikes 30]
    - id: offered_to_sell
      text: "offer to sell the business to {other}"
      in_general: "sell the business"
      threshold: 22
      for: [sixties 22, frail 14, unambitious 12, losing_money 10]
      against: [ambitious 10, dislikes 20]

- id: take_on_a_business
  title: "The family business"
  turning_point: true
  otherwise: "turn it down"
  refusal: declined_the_business
  options:
    - id: was_handed_the_business
      text: "take the business on"
      threshold: 2
      for: [was_offered_it 4, kin 10, set_on_run_a_business 20, ambitious 10, out_of_work 20, other_thriving 14]
      against: [other_losing_money 30, good_wage 22, unambitious 14, cautious 8]

- id: buy_a_business
  title: "A business for sale"
  turning_point: true
  otherwise: "turn it down"
  refusal: declined_to_buy
  options:
    - id: bought_the_business
      text: "buy the business"
      threshold: 2
      for: [set_on_run_a_business 24, ambitious 14, bold 10, other_thriving 14, was_offered_it 4]
      against: [other_losing_money 26, cautious 14, unambitious 14, went_bust 40, hard_up 8]
