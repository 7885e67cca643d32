# Study, jobs and businesses. docs/modding.md explains each field.

- id: enrol
  title: "Studying"
  turning_point: true
  otherwise: "leave studying aside"
  options:
    - id: went_to_college
      text: "go to college to study {course}"
      in_general: "go to college"
      threshold: 14
      for: [ambitious 22, set_on_get_a_degree 16, urged_on 10, good_marks 22, parents_went_to_college 12, well_off 8, has_a_scholarship 18]
      against: [unambitious 16, poor_marks 24, owing_rent 30, hard_up 10, expecting 20]
    - id: went_back_to_study
      text: "go back to college to study {course}"
      in_general: "go back to college"
      threshold: 20
      for: [out_of_work 10, long_out_of_work 8, ambitious 20, set_on_get_a_degree 24]
      against: [unambitious 16, poor_marks 20, children_at_home 10]
    - id: began_course
      text: "take an evening course in {course}"
      in_general: "take an evening course"
      threshold: 20
      for: [ambitious 16, set_on_earn_more 16, out_of_work 20, low_wage 10, paid_to_train 16]
      against: [unambitious 12, small_child 10, middle_aged 10, is_a_carer 16]

- id: give_up_studying
  title: "Giving up the course"
  otherwise: "stick at it"
  options:
    - id: dropped_out
      text: "give up studying"
      threshold: 14
      for: [unambitious 24, grieving 18, sleepless 28, low_spirits 14, hard_up 12, heartbroken 14, is_a_carer 20]
      against: [set_on_get_a_degree 18, ambitious 10, strict_home 10]

- id: apply_for_job
  title: "Looking for a job"
  turning_point: true
  otherwise: "apply for nothing"
  options:
    - id: applied
      text: "apply to be {job} at {place}"
      in_general: "apply for a job"
      threshold: 16
      for: [out_of_work 26, long_out_of_work 14, idle_for_years 26, hard_up 8, set_on_get_back_to_work 10, pays_well 16, close_by 8, likes_the_work 12, knows_the_work 8, has_the_skills 6, trained_for_it 12]
      against: [far_off 12, dislikes_the_work 10, wastes_a_degree 20, comedown 44, demotion 30, turned_away_before 25, dislikes 14, is_a_carer 22, sleepless 14, came_into_money 40]
    - id: applied_elsewhere
      text: "apply to be {job} at {place}"
      in_general: "apply for a job"
      threshold: 5
      for: [pays_more 34, nearer 20, work_to_taste 12, back_to_training 14, weary 26, bad_blood_at_work 22, passed_over 26, pay_was_cut 16, better_pay 8, step_up 6, young 7]
      against: [pays_less 22, comedown 34, demotion 34, lately_promoted 16, far_off 12, dislikes_the_work 20, cautious 10, content 8, turned_away_before 25, dislikes 14]

- id: hire
  title: "An applicant"
  minutes: 120
  otherwise: "turn {other} down"
  refusal: turned_away
  options:
    - id: took_on
      text: "take {other} on"
      threshold: -3
      for: [post_to_fill 18, other_knows_the_work 12, fond 12, kin 16, owes_a_kindness 35]
      against: [other_green 12, other_quick_temper 18, other_long_idle 10, other_sacked 16, other_has_a_record 30, other_talked_about 20, dislikes 26]

- id: quit_job
  title: "Giving notice"
  turning_point: true
  otherwise: "stay in the job"
  options:
    - id: resigned
      text: "give up {subject:her|his} job"
      threshold: 30
      for: [weary 22, bad_blood_at_work 26, long_commute 12, is_a_carer 28, sleepless 20, needs_care 70, has_cancer 22, came_into_money 40, well_off 6, bold 8]
      against: [hard_up 24, children_at_home 12, ambitious 10, cautious 12, good_wage 10, set_on_put_money_by 14, set_on_rise_at_work 12, evicted_as_a_child 14, lately_promoted 10]

- id: work_less
  title: "Work and home"
  turning_point: true
  otherwise: "go on as before"
  options:
    - id: gave_up_work_for_home
      text: "give up work to look after the family"
      threshold: 34
      for: [just_gave_birth 16, small_child 8, full_house 8, is_a_carer 20, partner_earns_well 18, low_wage 8, weary 8, unambitious 10]
      against: [ambitious 14, good_wage 14, hard_up 10, partner_earns_little 30, set_on_rise_at_work 10, childcare_is_free 24]
    - id: stayed_at_home
      text: "stop looking for work, and keep house"
      threshold: 20
      for: [just_gave_birth 14, small_child 10, is_a_carer 16, partner_earns_well 18, long_out_of_work 8, unambitious 10]
      against: [ambitious 14, hard_up 10, partner_earns_little 30, set_on_get_back_to_work 14, childcare_is_free 24]
    - id: went_part_time
      text: "go down to three days a week"
      threshold: 22
      for: [just_gave_birth 12, small_child 8, is_a_carer 20, partner_earns_well 10, sixties 20, frail 14, unambitious 10]
      against: [ambitious 12, hard_up 16, set_on_rise_at_work 12, set_on_earn_more 14]

- id: work_more
  title: "Back to work"
  turning_point: true
  otherwise: "go on as before"
  options:
    - id: went_back_to_work
      text: "look for work again"
      threshold: 8
      for: [children_at_school 12, hard_up 16, partner_earns_little 40, ambitious 14, childcare_is_free 24]
      against: [toddler 12, is_a_carer 16, partner_earns_well 8, unambitious 8, sixties 14]
    - id: went_full_time
      text: "go back to a full week"
      threshold: 8
      for: [children_at_school 12, hard_up 18, ambitious 12, set_on_earn_more 14]
      against: [toddler 12, is_a_carer 16, sixties 24, frail 10]

- id: retire
  title: "Retiring"
  turning_point: true
  otherwise: "carry on working"
  options:
    - id: retired
      text: "retire"
      threshold: 26
      for: [sixties 40, seventies 30, no_job_to_keep 18, set_on_retire_early 22, frail 14, bad_heart 8, has_cancer 16, needs_care 40, is_a_carer 14, unambitious 8, well_off 6]
      against: [ambitious 12, own_boss 10, hard_up 10, new_in_the_job 12, loves_the_work 20, still_paying_for_home 10]

- id: found_business
  title: "A business of one's own"
  turning_point: true
  otherwise: "let the chance go by"
  options:
    - id: resolved_to_found
      text: "open a new {trade}"
      in_general: "open a business"
      threshold: 14
      for: [set_on_run_a_business 26, knows_the_work 26, trained_for_it 14, has_the_skills 8, ambitious 16, bold 16, out_of_work 16, works_away 14, weary 8, well_off 6, empty_field 60]
      against: [cautious 14, good_wage 14, comedown 50, went_bust 90, small_child 6, unproven 44, new_in_the_job 24, hard_up 20, owing_rent 30, was_evicted 30, needs_care 90, has_a_record 20, profits_are_taxed 24]
