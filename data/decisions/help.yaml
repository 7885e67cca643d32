# Asking for help, and giving it. docs/modding.md explains each field.

- id: ask_for_a_loan
  title: "Borrowing"
  otherwise: "go without"
  options:
    - id: asked_for_a_loan
      text: "ask {other} for a loan"
      threshold: 24
      for: [hard_up 12, owing_rent 26, out_of_work 14, children_at_home 8, fond 6, other_rich 5]
      against: [shy 10, refused_help 35, dislikes 20]

- id: lend
  title: "Asked for a loan"
  turning_point: true
  otherwise: "refuse {other}"
  refusal: refused_a_loan
  options:
    - id: lent_money
      text: "lend {other} money"
      threshold: 2
      for: [kin 14, friend 10, fond 14, well_off 10, owes_a_kindness 35, was_helped_once 12, set_on_repay_a_kindness 20]
      against: [cautious 18, dislikes 30, never_paid_back 50, other_out_of_work 12, other_has_a_record 22, set_on_put_money_by 20, was_evicted 30, refused_help 40]

- id: repay
  title: "A debt"
  otherwise: "let the debt ride"
  options:
    - id: repaid_a_loan
      text: "pay {other} back"
      threshold: 10
      for: [owes_a_kindness 12, set_on_clear_a_debt 16, fond 8, well_off 14]
      against: [hard_up 18, out_of_work 16, owing_rent 30]

- id: give
  title: "A helping hand"
  otherwise: "keep {subject:her|his} money"
  options:
    - id: helped_child
      text: "send {other} money"
      threshold: 20
      for: [other_hard_up 18, other_out_of_work 14, fond 12, well_off 8, was_helped_once 12]
      against: [dislikes 30, cautious 8]
    - id: paid_for_studies
      text: "help pay for {other}'s studies"
      threshold: 14
      for: [set_on_see_a_child_through_college 22]
      against: [hard_up 20]
    - id: did_a_good_turn
      text: "help {other} out"
      threshold: 30
      for: [owes_a_kindness 26, set_on_repay_a_kindness 18, other_hard_up 12]
      against: [dislikes 30, hard_up 20]

- id: ask_for_a_roof
  title: "Nowhere to go"
  turning_point: true
  otherwise: "manage alone"
  options:
    - id: asked_for_a_roof
      text: "ask {other} for a roof"
      threshold: 14
      for: [homeless 26, children_at_home 12, fond 8, kin 6]
      against: [shy 10, refused_help 35, dislikes 20]

- id: take_in
  title: "Asked for a roof"
  turning_point: true
  otherwise: "turn {other} away"
  refusal: shut_the_door
  options:
    - id: gave_a_roof
      text: "take {other} in"
      threshold: 2
      for: [other_homeless 6, kin 14, fond 16, lives_alone 8, owes_a_kindness 35, evicted_as_a_child 20, was_evicted 16]
      against: [full_house 24, dislikes 30, shy 12, other_quick_temper 14, other_has_a_record 20, never_paid_back 35]

- id: ask_to_be_taken_in
  title: "Living alone"
  otherwise: "stay in {subject:her|his} own home"
  options:
    - id: asked_to_be_taken_in
      text: "ask to live with {other}"
      threshold: 24
      for: [needs_care 34, frail 16, very_old 16, was_widowed 10, hard_up 12, fond 6]
      against: [set_on_stay_independent 18, refused_help 40, dislikes 20]

- id: take_in_a_parent
  title: "A parent at the door"
  turning_point: true
  otherwise: "say that it would not do"
  refusal: had_no_room_for_parent
  options:
    - id: made_room_for_parent
      text: "take {other} in"
      threshold: 2
      for: [kin 10, other_needs_care 12, fond 14, owes_a_kindness 25, listened_to_me 14]
      against: [full_house 22, dislikes 30, small_child 10, grew_up_with_rows 20, unhappy_together 16, was_hard_on_me 24]
