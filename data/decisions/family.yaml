# Whether to have a child, how to bring it up, and whether to look after kin. docs/modding.md explains each field.

- id: try_for_baby
  title: "A baby?"
  turning_point: true
  otherwise: "wait"
  options:
    - id: suggested_a_baby
      text: "ask {other} for a baby"
      threshold: 10
      for: [wants_a_family 18, wants_more_children 18, set_on_start_a_family 14, set_on_have_another_child 14, getting_on 10, settled 6, in_love 6, baby_bonus 14]
      against: [young 14, toddler 10, hard_up 10, out_of_work 8, other_out_of_work 8, unhappy_together 35, newly_together 12, denied_a_child 16]

- id: answer_about_a_baby
  title: "A baby?"
  turning_point: true
  otherwise: "say no to a baby"
  refusal: said_no_to_a_baby
  options:
    - id: agreed_to_try
      text: "try for a baby with {other}"
      threshold: 2
      for: [wants_a_family 22, wants_more_children 22, set_on_start_a_family 14, set_on_have_another_child 14, in_love 12, other_wants_a_child 10]
      against: [wants_no_children 40, enough_children 14, young 12, hard_up 12, out_of_work 10, owing_rent 20, unhappy_together 35, set_on_rise_at_work 8, set_on_get_a_degree 16, grew_up_with_rows 10]

- id: discipline
  title: "Trouble with a child"
  turning_point: true
  otherwise: "let it pass"
  options:
    - id: came_down_hard
      text: "come down hard on {other}"
      outlook: "{other} would not forget it. Those who were brought up strictly are slower to smoke, drop out or turn to crime, but leave home sooner and grudge a parent their care."
      threshold: 9
      for: [quick_temper 20, strict_home 14, low_spirits 12, weary 8, ambitious 8]
      against: [even_temper 14, in_love 6]
    - id: talked_it_through
      text: "sit down and talk it through with {other}"
      outlook: "It would bring them closer. Those who were listened to are readier to look after a parent, and to take one in."
      threshold: 11
      for: [patient 18, was_listened_to 14, in_love 10, loves_being_a_parent 6]
      against: [quick_temper 14, sleepless 8]

- id: urge_to_study
  title: "A child's future"
  otherwise: "leave it to {other}"
  options:
    - id: urged_to_study
      text: "urge {other} to go to college"
      outlook: "It would count with {other} at 18, and the more for being said again."
      threshold: 10
      for: [set_on_see_a_child_through_college 22, other_ambitious 6]
      against: [owing_rent 20]

- id: care_for_kin
  title: "Someone needs looking after"
  turning_point: true
  otherwise: "leave {other}'s care to others"
  refusal: would_not_be_a_carer
  options:
    - id: became_a_carer
      text: "look after {other}"
      outlook: "It would lift {other}'s spirits, and weigh on {subject:hers|his}."
      threshold: 5
      for: [kin 11, other_needs_care 6, other_dying 14, life_together 34, same_roof 18, fond 16, owes_a_kindness 25, patient 8, listened_to_me 16]
      against: [dislikes 30, small_child 16, own_boss 12, ambitious 14, frail 14, other_has_dementia 6, refused_help 30, was_hard_on_me 24]

- id: stop_caring
  title: "The strain of caring"
  otherwise: "go on looking after {other}"
  options:
    - id: gave_up_caring
      text: "stop looking after {other}"
      threshold: 16
      for: [needs_care 60, low_spirits 22, frail 16, other_has_dementia 10, quick_temper 12]
      against: [in_love 16, other_dying 20]

- id: school_a_child
  title: "Schooling"
  otherwise: "leave the schooling as it is"
  options:
    - id: hired_a_tutor
      text: "hire a tutor for {other}"
      in_general: "hire a tutor"
      threshold: 22
      for: [well_off 14, good_wage 10, went_to_college 10, ambitious 8, set_on_see_a_child_through_college 14, other_poor_marks 10]
      against: [hard_up 30, little_put_by 10]
    - id: helped_with_homework
      text: "sit with {other} over {other:her|his} homework"
      in_general: "help with homework"
      threshold: 12
      for: [went_to_college 14, patient 10, at_home_by_day 10, wants_better_for_them 6, set_on_see_a_child_through_college 12]
      against: [works_late 10, quick_temper 8]
    - id: let_the_tutor_go
      text: "stop paying for {other}'s tutor"
      in_general: "let a tutor go"
      threshold: 14
      for: [hard_up 26, out_of_work 16]
      against: [set_on_see_a_child_through_college 10]
