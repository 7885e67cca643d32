# Owning a home. docs/modding.md explains each field.

- id: buy_home
  title: "Buying a home"
  turning_point: true
  otherwise: "buy nothing for now"
  options:
    - id: bid_for_a_home
      text: "buy a home at {place}"
      in_general: "buy a home"
      threshold: 18
      for: [set_on_own_a_home 18, good_deposit 14, cheaper_home 12, already_home 8, needs_room 14, better_street 8, wants_a_garden 8, married 8, likes_security 8, was_given_a_deposit 10]
      against: [dear_home 24, dearer_home 8, less_room 6, worse_street 6, young 10, out_of_work 30, set_on_get_out_of_town 30, lost_a_home 24, turned_down_by_the_bank 20]
    - id: bid_to_move_up
      text: "sell up and buy a home at {place}"
      in_general: "sell up and buy another home"
      threshold: 20
      for: [needs_room 24, better_street 24, wants_a_garden 14, nearer_work 12, smoky_home 10, set_on_live_somewhere_safer 20, well_off 6]
      against: [dear_home 24, less_room 8, worse_street 14, cautious 8, very_old 14, out_of_work 30, turned_down_by_the_bank 20]

- id: buy_to_let
  title: "A home to let"
  otherwise: "leave the money in the bank"
  options:
    - id: bid_for_a_letting
      text: "buy a home at {place}, to let it"
      in_general: "buy a home to let"
      threshold: 14
      for: [well_off 12, ambitious 12, bold 12]
      against: [cautious 12, stands_empty 8]

- id: sell_home
  title: "Selling the home"
  turning_point: true
  otherwise: "keep the home"
  options:
    - id: sold_up
      text: "sell the home and rent instead"
      threshold: 26
      for: [behind_on_the_mortgage 24, heavy_mortgage 10, hard_up 6, cautious 8]
      against: [family_home 14, children_at_home 6, bold 12]

- id: sell_or_let
  title: "A home to spare"
  turning_point: true
  otherwise: "keep it, and let it"
  options:
    - id: listed_a_home
      text: "put the home at {place} up for sale"
      in_general: "sell a home that is let"
      threshold: 6
      for: [stands_empty 12, hard_up 20, little_put_by 10, very_old 12]
      against: [family_home 8, ambitious 10, well_off 10]
    - id: moved_into_own_home
      text: "move into the home that {subject:she|he} owns at {place}"
      in_general: "move into a home that {subject:she|he} owns"
      threshold: 4
      for: [family_home 14, paying_rent 18, needs_room 10]
      against: [dear_home 24, just_moved 45]
    - id: moved_family_into_own_home
      text: "move the family into the home that {subject:she|he} owns at {place}"
      in_general: "move into a home that {subject:she|he} owns"
      threshold: 4
      for: [family_home 14, paying_rent 18, needs_room 10]
      against: [dear_home 24, just_moved 45]

- id: build_on
  title: "Building on"
  otherwise: "make do with the house as it is"
  options:
    - id: added_a_storey
      text: "add a storey to the house"
      threshold: 16
      for: [cramped 24, well_off 8]
      against: [cautious 10, set_on_put_money_by 10]

- id: furnish
  title: "Something for the home"
  otherwise: "make do with the furniture that there is"
  options:
    - id: went_furniture_shopping
      text: "look for something new for the home"
      outlook: "They buy one piece that the home lacks, or a finer one, for up to a fifth of their savings."
      threshold: 8
      for: [well_off 14, house_proud 8, sociable 6]
      against: [hard_up 30, set_on_put_money_by 10, set_on_own_a_home 10]
