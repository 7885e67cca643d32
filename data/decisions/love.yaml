# What people decide about each other. An option is an event, and is taken when what is for it beats what is
# against it by its threshold. docs/modding.md explains each field.

- id: ask_out
  title: "Asking someone out"
  turning_point: true
  otherwise: say nothing
  options:
    - id: asked_out
      text: "ask {other} out"
      threshold: 10
      for: [drawn_to 35, fond 15, alike 12, both_went_to_college 18, bold 14, wants_to_settle 8, set_on_find_love 10]
      against: [shy 18, years_apart 22, different_worlds 18, other_quick_temper 10, grieving 45, heartbroken 30, turned_down_before 55, ended_before 90, betrayed 50]

- id: ask_back
  title: "Another chance"
  otherwise: let it lie
  options:
    - id: asked_back
      text: "ask {other} to come back"
      threshold: 14
      for: [set_on_win_back 20, in_love 14, bold 8]
      against: [shy 12, turned_down_before 25]

- id: answer_a_suitor
  title: "Asked out"
  turning_point: true
  minutes: 1
  otherwise: "turn {other} down"
  refusal: said_no
  options:
    - id: began_courting
      text: "go out with {other}"
      threshold: -1
      for: [drawn_to 30, fond 14, alike 12, both_went_to_college 14, wants_to_settle 6, set_on_find_love 10, set_on_win_back 50]
      against: [unsure 10, no_spark 25, dislikes 25, unalike 22, years_apart 24, different_worlds 14, other_quick_temper 16, other_out_of_work 14, cautious 10, grieving 50, heartbroken 30, ended_before 66, other_has_a_record 25, other_talked_about 20]

- id: speak_up
  title: "Speaking up"
  otherwise: "keep {subject:her|his} feelings to {subject:herself|himself}"
  options:
    - id: was_turned_down
      text: "tell {other} how {subject:she|he} felt"
      threshold: 14
      for: [drawn_to 22, bold 16, set_on_find_love 10]
      against: [shy 16, cautious 12]

- id: move_in_together
  title: "Living together"
  turning_point: true
  otherwise: "let it wait"
  options:
    - id: suggested_living_together
      text: "suggest to {other} that they live together"
      threshold: 12
      for: [in_love 32, long_courtship 14, expecting 25, other_expecting 25, heavy_rent 14, set_on_have_own_home 12, set_on_start_a_family 12, bold 8]
      against: [young 14, cautious 10, unhappy_together 30, out_of_work 10, divorced_before 12]

- id: answer_about_living_together
  title: "Living together?"
  turning_point: true
  minutes: 1
  otherwise: "go on living apart for now"
  refusal: would_not_move_in
  options:
    - id: moved_in_together
      text: "live with {other}"
      threshold: -2
      for: [in_love 30, long_courtship 12, expecting 25, other_expecting 25, heavy_rent 12, set_on_have_own_home 12]
      against: [unsure 8, newly_together 16, lukewarm 30, cautious 12, young 10, other_out_of_work 14, divorced_before 14]

- id: propose
  title: "Proposing"
  turning_point: true
  otherwise: let it wait
  options:
    - id: proposed
      text: "propose to {other}"
      threshold: 12
      for: [in_love 34, long_courtship 18, expecting 25, other_expecting 25, wants_a_family 10, small_child 12, lost_a_parent_young 14, set_on_get_married 20]
      against: [young 32, lukewarm 30, out_of_work 16, unhappy_together 45, refused_before 45, divorced_before 16, parents_parted 16]

- id: answer_a_proposal
  title: "A proposal"
  turning_point: true
  minutes: 1
  otherwise: "refuse {other}"
  refusal: refused_to_marry
  options:
    - id: got_engaged
      text: "marry {other}"
      threshold: 1
      for: [in_love 34, long_courtship 12, expecting 22, wants_a_family 10, small_child 10, set_on_get_married 25]
      against: [unsure 8, lukewarm 40, young 22, unalike 16, other_out_of_work 22, unhappy_together 45, money_grievance 35, harsh_words 35, divorced_before 20, parents_parted 20]

- id: quarrel
  title: "A sore point"
  otherwise: let it pass
  options:
    - id: fought_over_money
      text: "have it out with {other} about money"
      threshold: 26
      for: [lost_job 10, other_lost_job 20, other_out_of_work 10, owing_rent 30, heavy_rent 30, evicted_as_a_child 20, other_spendthrift 22, quick_temper 18]
      against: [even_temper 18, in_love 12, came_through 14]
    - id: fought_over_hours
      text: "have it out with {other} about {other:her|his} hours"
      threshold: 22
      for: [other_works_late 26, other_is_the_mayor 30, other_travels_far 22, small_child 12, sleepless 14, quick_temper 14]
      against: [even_temper 18, in_love 12, long_marriage 16, came_through 14]
    - id: fought_over_children
      text: "have it out with {other} about a child"
      threshold: 20
      for: [wants_a_child_alone 18, denied_a_child 24, quick_temper 14]
      against: [even_temper 18, in_love 12, sleepless 25, came_through 14]
    - id: fought_over_ways
      text: "have it out with {other} about how they lived"
      threshold: 17
      for: [unalike 32, quick_temper 14, lukewarm 14]
      against: [even_temper 18, in_love 12, long_marriage 16, came_through 14]
    - id: had_a_bitter_row
      text: "lash out at {other}"
      threshold: 20
      for: [quick_temper 16, lukewarm 16, low_spirits 14, buried_a_child 30, grew_up_with_rows 14, is_a_carer 16, betrayed 30, weary 12, sleepless 12, dashed_hopes 12, grieving 8]
      against: [even_temper 18, in_love 12, long_marriage 16, came_through 14]

- id: stop_trying
  title: "Giving up on each other"
  turning_point: true
  otherwise: keep trying
  options:
    - id: grew_apart
      text: "stop trying to get on with {other}"
      outlook: "Both would be unhappy, until they made it up or parted."
      threshold: 31
      for: [money_grievance 44, hours_grievance 46, children_grievance 50, ways_grievance 50, harsh_words 50, lukewarm 16, low_spirits 5, quick_temper 10]
      against: [even_temper 12, in_love 10, long_marriage 22, came_through 14]

- id: make_up
  title: "Making up"
  turning_point: true
  otherwise: keep a distance
  options:
    - id: held_out_a_hand
      text: "ask {other} for a fresh start"
      threshold: 10
      for: [anger_spent 35, in_love 25, small_child 16, even_temper 16, long_marriage 14, lost_a_parent_young 14, set_on_save_the_marriage 14, happy_wedding 6]
      against: [money_grievance 18, hours_grievance 14, children_grievance 18, ways_grievance 18, harsh_words 18, lukewarm 14, quick_temper 12, betrayed 45]

- id: forgive
  title: "A fresh start?"
  turning_point: true
  minutes: 1
  otherwise: "keep {other} at a distance"
  refusal: would_not_make_up
  options:
    - id: made_up
      text: "make it up with {other}"
      threshold: 0
      for: [anger_spent 24, in_love 26, small_child 14, even_temper 12, long_marriage 12, set_on_save_the_marriage 20, made_the_first_move 2]
      against: [lukewarm 14, quick_temper 12, betrayed 40, harsh_words 8]

- id: break_up
  title: "Parting"
  turning_point: true
  otherwise: give it more time
  options:
    - id: divorced
      text: "divorce {other}"
      threshold: 22
      for: [money_grievance 42, hours_grievance 43, children_grievance 37, ways_grievance 42, harsh_words 42, tried_before 18, lukewarm 16, bold 12, parents_parted 12, betrayed 45]
      against: [small_child 14, long_marriage 18, in_love 12, cautious 12, out_of_work 10, set_on_keep_the_family_together 14, expecting 30, other_expecting 30, other_needs_care 40]
    - id: broke_up
      text: "leave {other}"
      threshold: 16
      for: [lukewarm 40, unalike 26, going_nowhere 26, years_apart 14, refused_before 40, wants_a_child_alone 22, unhappy_together 30, money_grievance 25, hours_grievance 20,
        children_grievance 25, ways_grievance 25, harsh_words 25, other_quick_temper 12, bold 8, betrayed 60, denied_a_child 20]
      against: [in_love 24, engaged 25, small_child 16, set_on_keep_the_family_together 14, expecting 25, other_expecting 25]

- id: stray
  title: "A wandering eye"
  otherwise: "stay faithful"
  options:
    - id: made_a_pass
      text: "make a pass at {other}"
      threshold: 22
      for: [rows_at_home 26, unhappy_at_home 24, bold 20, fond 10, parents_parted 8]
      against: [cautious 16, small_child 8, caught_before 30, was_betrayed_once 20, set_on_keep_the_family_together 25, set_on_save_the_marriage 40]

- id: answer_a_pass
  title: "An advance"
  turning_point: true
  minutes: 1
  otherwise: "send {other} packing"
  refusal: rebuffed_a_pass
  options:
    - id: began_an_affair
      text: "begin an affair with {other}"
      outlook: "A partner is likely to find out in time, and it is seldom forgiven."
      threshold: 1
      for: [fond 20, bold 16, unhappy_at_home 22, rows_at_home 14, alone 8]
      against: [unsure 6, lukewarm 20, attached 14, cautious 18, was_betrayed_once 30]

- id: end_an_affair
  title: "The affair"
  otherwise: "carry on seeing {other}"
  options:
    - id: ended_an_affair
      text: "end the affair with {other}"
      threshold: 14
      for: [cautious 18, small_child 16, came_through 20, lukewarm 16, expecting 30, set_on_find_love 16]
      against: [unhappy_at_home 16, in_love 12]
