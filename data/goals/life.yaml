# What people set their hearts on in home, friends and health.
# docs/modding.md explains each field. Having a goal is a state, which events and considerations read.

- id: have_own_home
  text: "have a home of {subject:her|his} own"
  occasion: { when: [age >= 18, age < 50, shares_home, not at_college] }
  chance: 0.5
  threshold: 12
  for: [with_parents 16, sharing 14, full_house 14, bold 12, grew_up_with_rows 16, strict_home 10, attached 8]
  against: [cautious 10, hard_up 6]
  reached: [{ upon: [moved], when: [not shares_home] }, { when: [not shares_home, housed], text: "{subject} had not had to move: the others had gone, and the home was {subject:hers|his}" }]
  years: 12
  in_vain:
    - { when: [not employed], text: "{subject} had no wage to pay a rent with." }
    - { when: [caring], text: "{subject} had someone ill to look after." }
    - { when: [months_saved < 2], text: "Money was too short for a move." }
    - { text: "{subject} could have paid a rent, but had never found both a place to let and the will to go." }

- id: own_a_home
  text: "own a home"
  occasion: { when: [age >= 24, age < 58, employed, not owns_home, not shares_home] }
  chance: 0.3
  threshold: 12
  for: [married 10, children_at_home 8, likes_security 12, ambitious 8, good_wage 10, rent_went_up 14, evicted_as_a_child 20, well_off 8]
  against: [bold 8, hard_up 8, set_on_get_out_of_town 30, lost_a_home 20]
  reached: [{ upon: [bought_home, inherited_home, moved], when: [owns_home] }, { when: [owns_home], text: "{subject} had come to live in a home that {subject:her|his} partner owned" }]
  years: 14
  in_vain:
    - { when: [bad_credit], text: "The bank thought {subject} a bad risk." }
    - { when: [months_saved < 8], text: "Too little had been left after the rent to save a deposit." }
    - { text: "{subject} had never found a home that was both for sale and within {subject:her|his} means." }

- id: live_somewhere_safer
  text: "move to a safer street"
  occasion: { upon: [was_burgled], answers: [alarmed_a_neighbour], when: [age >= 18, housed, not shares_home] }
  threshold: 20
  for: [was_robbed 18, frightened 14, cautious 16, small_child 12]
  against: [bold 14, hard_up 8]
  reached: [{ upon: [moved] }]
  years: 4

- id: get_out_of_town
  text: "get out of this town"
  occasion: { when: [age >= 17, age < 62, not owner] }
  settled: true
  chance: 0.4
  threshold: 24
  for: [bold 20, footloose 8, heartbroken 22, friendless 8, no_kin 8, talked_about 26, was_arrested 22, was_evicted 18, grew_up_with_rows 16, parents_parted 8, dashed_hopes 10, smoky_home 14]
  against: [cautious 14, has_friends 10, children_at_home 12, content 16]
  reached: [{ upon: [left_town] }]
  years: 8
  in_vain:
    - { when: [youngest_child < 18], text: "By then {subject} had a family to bring up here." }
    - { when: [not single], text: "By then {subject} had a partner here." }
    - { when: [kin_in_town >= 1], text: "{subject} had family here, and had never been able to tear {subject:herself|himself} away." }
    - { text: "{subject} had never quite brought {subject:herself|himself} to go." }

- id: go_straight
  text: "go straight"
  occasion: { upon: [was_arrested] }
  threshold: 14
  for: [was_arrested 14, children_at_home 12, cautious 12, strict_home 8]
  against: [bold 12, stole_before 6]
  reached: [{ upon: [record_was_spent] }]
  lost:
    - { upon: [turned_to_crime, resolved_to_steal, was_behind_it], text: "{subject:she|he} had gone back to crime" }
  years: 10

- id: get_even
  text: "get even with {other}"
  toward: trigger
  occasion: { upon: [began_a_feud, quarrelled, fell_out_over_estate], answers: [began_a_feud, quarrelled, fell_out_over_estate], when: [age >= 16, other.age >= 16] }
  threshold: 26
  for: [quick_temper 15, robbed_by 26, slandered_by 28, insulted_by 20, hurt_by 18, jealous_of 14, beaten_to_a_job 14, refused_help 18, never_paid_back 18, dislikes 6]
  against: [even_temper 20]
  reached: [{ upon: [took_revenge] }]
  lost:
    - { upon: [made_peace], answers: [made_peace], when: [not other.tied], text: "they had made peace" }
  years: 6

- id: end_a_feud
  text: "make peace with {other}"
  toward: rival
  occasion: { when: [age >= 16, rivals >= 1, not get_even] }
  chance: 0.4
  threshold: 14
  for: [even_temper 20, kin 16, health_scare 22, has_cancer 24, grieving 12, sociable 10]
  against: [quick_temper 16, bad_blood 8]
  reached: [{ upon: [made_peace], answers: [made_peace] }]
  years: 6

- id: make_a_friend
  text: "make a friend"
  occasion: { when: [age >= 10, age < 85, friends == 0] }
  chance: 0.3
  threshold: 14
  for: [friendless 10, sociable 20, lives_alone 8, was_widowed 10, no_kin 8]
  against: [shy 12]
  reached: [{ upon: [became_friends, befriended_colleague, befriended_neighbour], answers: [became_friends, befriended_colleague, befriended_neighbour] }]
  years: 8
  in_vain:
    - { when: [sociability < 45], text: "{subject} was reserved by nature, and slow to go from knowing someone to being their friend." }
    - { when: [temper > 60], text: "{subject}'s quick temper kept people from warming to {subject:her|him}." }
    - { when: [age >= 18, not employed], text: "{subject} had no workplace at which to meet people, and had seen nobody else often enough to grow close." }
    - { text: "{subject} was not shy, and did meet people. But with none of them had the liking been strong enough on both sides." }

- id: get_fit
  text: "start taking exercise"
  occasion: { when: [age >= 25, age < 74, not fit, not dependent] }
  chance: 0.4
  threshold: 17
  for: [bad_heart 24, health_scare 22, heartbroken 16, driven 13, middle_aged 6]
  against: [unambitious 10]
  reached: [{ upon: [took_up_exercise] }]
  years: 4
  in_vain:
    - { when: [frail], text: "{subject} was in poor health, and had never felt up to starting." }
    - { when: [ambition < 45], text: "{subject} was not one to push {subject:herself|himself}, and had never made a start." }
    - { text: "{subject} had meant to start, but a habit is hard to begin, and {subject:she|he} had always put it off." }

- id: stop_smoking
  text: "stop smoking"
  occasion: { when: [smoker] }
  chance: 0.5
  threshold: 12
  for: [bad_lungs 30, bad_heart 24, has_cancer 26, health_scare 18, small_child 18, middle_aged 8]
  against: [bold 8, low_spirits 10]
  reached: [{ upon: [gave_up_smoking] }]
  years: 6
  in_vain: [{ text: "The habit had proved stronger than the resolve." }]

- id: stay_independent
  text: "stay independent to the age of 85"
  occasion: { when: [age >= 66, age < 78, not dependent, not dementia, not cancer, household_size == 1] }
  chance: 0.55
  threshold: 19
  for: [sixties 6, driven 14, bold 12, lives_alone 10]
  against: [frail 10]
  reached: [{ when: [age >= 85, not dependent, not dementia], text: "{subject} had come to 85 without dementia, a crippling stroke or any other illness that calls for a carer" }]
  lost:
    - { upon: [moved_in_with_child, found_dementia, dementia_worsened, disabled_by_stroke, lost_breath, cancer_spread], text: "{subject:she|he} could no longer count on managing without help" }
