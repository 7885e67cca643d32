# Where to live, and whether to stay in town. docs/modding.md explains each field.

- id: move_home
  title: "Moving house"
  turning_point: true
  otherwise: "stay put"
  options:
    - id: moved_out
      text: "take a home of {subject:her|his} own at {place}"
      in_general: "take a home of {subject:her|his} own"
      threshold: 14
      for: [with_parents 20, sharing 18, set_on_have_own_home 14, married 20, full_house 12, bold 10, grew_up_with_rows 12, strict_home 10]
      against: [cautious 10, hard_up 10, is_a_carer 20, set_on_put_money_by 8]
    - id: moved_house
      text: "move to {place} to be nearer to work"
      in_general: "move nearer to work"
      threshold: 10
      for: [long_commute 28, bold 8]
      against: [cautious 8, children_at_home 5]
    - id: downsized
      text: "move to a cheaper home at {place}"
      in_general: "move somewhere cheaper"
      threshold: 12
      for: [heavy_rent 24, hard_up 10, set_on_put_money_by 10, evicted_as_a_child 12]
      against: [well_off 14]
    - id: found_a_better_home
      text: "rent a home at {place} instead"
      in_general: "rent another home"
      threshold: 13
      for: [needs_room 22, more_room 8, better_street 16, wants_a_garden 10, nearer_work 14, cheaper_home 16, smoky_home 8, bold 8]
      against: [dear_home 30, dearer_home 12, less_room 10, worse_street 8, hard_up 6, cautious 6, set_on_own_a_home 6]
    - id: moved_away_from_trouble
      text: "move to {place}"
      in_general: "move house"
      threshold: 16
      for: [set_on_live_somewhere_safer 18, frightened 8, was_robbed 8]
      against: [hard_up 12]

- id: meet_a_rent_rise
  title: "The rent has gone up"
  turning_point: true
  otherwise: "stay, and pay the new rent"
  options:
    - id: was_priced_out
      text: "move to a cheaper home at {place}"
      in_general: "move somewhere cheaper"
      # Without a rise in the rent, the other reasons and whim together fall short.
      threshold: 33
      for: [rent_went_up 30, heavy_rent 16, hard_up 7, set_on_put_money_by 5]
      against: [well_off 14, very_old 12]

- id: leave_town
  title: "Leaving town"
  turning_point: true
  otherwise: "stay in town"
  options:
    - id: sought_work_elsewhere
      text: "leave town in search of work"
      threshold: 18
      for: [long_out_of_work 26, lost_job 14, hard_up 8, bold 12, set_on_get_out_of_town 20, homeless 20]
      against: [has_kin 8, has_friends 8, married 14, children_at_home 8, cautious 10]
    - id: sought_new_horizons
      text: "leave town for the sake of a fresh start"
      threshold: 26
      for: [set_on_get_out_of_town 32, homeless 54, in_the_dark 40, heartbroken 22, talked_about 20, has_a_record 14, in_a_feud 8, was_widowed 10, bold 10, no_kin 4]
      against: [has_kin 8, has_friends 10, children_at_home 10, good_wage 8, cautious 12, content 14, is_a_carer 25]
    - id: fled_the_taxes
      text: "leave for a cheaper town"
      threshold: 20
      for: &failings [heavy_taxes 44, poor_schooling 24, few_doctors 12, few_police 10, no_fire_cover 6, foul_water 20, in_the_dark 40, crime_is_rife 10, smoky_home 10, heavy_rent 12, out_of_work 10, bold 6, no_kin 4]
      against: &roots [has_kin 12, has_friends 10, house_proud 6, own_boss 20, cautious 8, content 6, very_old 20, is_a_carer 20, park_nearby 4, is_the_mayor 30]
    - id: gave_up_on_the_town
      text: "leave for a town that is better run"
      threshold: 20
      for: *failings
      against: *roots
    - id: was_driven_out_by_rent
      text: "leave for a town with lower rents"
      threshold: 20
      for: [heavy_rent 22, hard_up 8, smoky_home 10, heavy_taxes 20, bold 6, no_kin 4]
      against: *roots

# An outsider who has been shown a home settles this on the spot.
- id: come_to_town
  otherwise: "stay away"
  options:
    - id: chose_the_town
      text: "come to {town}"
      threshold: 12
      for: [offered_a_post 24, work_to_be_had 16, hands_wanted 10, somewhere_to_retire 12, rent_was_low 12, tax_was_low 8, school_for_the_children 6, green_street 6, kin_there 20, paid_to_come 10, bold 6]
      against: [no_work_there 22, rent_was_high 16, tax_was_high 40, no_school_there 24, no_doctor_there 10, no_police_there 10, no_brigade_there 10, bad_water_there 18, crime_there 12, smoke_there 12, dark_there 40, cautious 5]
