# Handing money down, borrowing it and running a car. docs/modding.md explains each field.

- id: give_a_deposit
  title: "Toward a home"
  otherwise: "let {other} save for it"
  options:
    - id: gave_a_deposit
      text: "give {other} a deposit for a home"
      threshold: 20
      for: [other_saving_for_a_home 10, fond 10, well_off 12]
      against: [cautious 10, dislikes 25]

- id: make_a_will
  title: "A will"
  turning_point: true
  otherwise: "leave the estate to go as it stands"
  options:
    - id: made_a_will
      text: "leave everything to {other}"
      in_general: "make a will"
      outlook: "A spouse or child who would otherwise have inherited will resent {other} for it."
      threshold: 28
      for: [other_cares_for_them 26, owes_a_kindness 14, in_love 10, childless 18, very_old 8]
      against: [dislikes 30, married 40, children_at_home 25]
    - id: provided_for_partner
      text: "leave everything to {other}"
      in_general: "make a will"
      threshold: 14
      for: [in_love 14, long_courtship 10]
      against: [unhappy_together 20, children_at_home 10]

- id: pay_for_college
  title: "Paying for college"
  turning_point: true
  otherwise: "pay for college out of what the household has"
  options:
    - id: took_a_student_loan
      text: "borrow the fees and a living from the bank"
      threshold: 8
      for: [little_put_by 16, hard_up 20, bold 6]
      against: [well_off 14, cautious 8]

- id: buy_a_vehicle
  title: "Something to drive"
  otherwise: "manage without"
  options:
    - id: bought_a_car
      text: "buy a car"
      threshold: 12
      for: [long_commute 18, works_out_of_town 14, children_at_home 8, well_off 16, good_wage 10]
      against: [hard_up 20, set_on_put_money_by 8, set_on_own_a_home 8, very_old 20, cars_are_taxed 16]
    - id: bought_a_scooter
      text: "buy a scooter"
      threshold: 12
      for: [long_commute 18, bold 10, young 6]
      against: [hard_up 10, cautious 12]

- id: sell_the_car
  title: "Giving up the car"
  otherwise: "keep the car"
  options:
    - id: sold_the_car
      text: "sell the car"
      threshold: 14
      for: [hard_up 22, needs_care 30, very_old 20, cars_are_taxed 13]
      against: [works_out_of_town 10]
