# What people set their hearts on in love and family.
# docs/modding.md explains each field. Having a goal is a state, which events and considerations read.

- id: find_love
  text: "find someone to love"
  occasion: { when: [age >= 20, age < 72, single, not grieving] }
  chance: 0.5
  threshold: 14
  for: [sociable 22, lives_alone 16, wants_a_family 14, getting_on 6, was_widowed 14, lost_a_parent_young 14]
  against: [shy 10, heartbroken 20, divorced_before 18, was_betrayed_once 20, middle_aged 10]
  reached: [{ upon: [began_courting], answers: [began_courting] }]
  years: 10
  in_vain:
    - { when: [age >= 52], text: "{subject} was {age} by then, and few whom {subject:she|he} knew were both free and drawn to {subject:her|him}." }
    - { when: [sociability < 35], text: "{subject} was shy, and slow to ask anyone out." }
    - { text: "It takes someone who is free, and a spark on both sides, and {subject} had not met with both at once." }

- id: get_married
  text: "marry {other}"
  toward: partner
  occasion: { when: [age >= 21, courting, not engaged, years_together >= 1] }
  chance: 0.6
  threshold: 21
  for: [in_love 28, likes_security 12, small_child 10, wants_a_family 8, lost_a_parent_young 14]
  against: [young 14, parents_parted 18, divorced_before 18, bold 8, unhappy_together 30]
  reached: [{ upon: [married], answers: [married] }]
  lost:
    - { upon: [broke_up, parted_by_distance], answers: [broke_up, parted_by_distance], text: "they had parted" }
  years: 8
  in_vain:
    - { when: [strained], text: "Things had gone sour between them." }
    - { text: "They were still a couple, but it had never come to a proposal that was accepted." }

- id: win_back
  text: "win {other} back"
  toward: trigger
  occasion: { answers: [broke_up, divorced], when: [single] }
  chance: 0.6
  threshold: 20
  for: [in_love 26, drawn_to 16, bold 10, small_child 14]
  against: [betrayed 50, harsh_words 14]
  reached: [{ upon: [began_courting], answers: [began_courting] }]
  lost:
    - { upon: [began_courting], answers: [began_courting], text: "{subject:she|he} had found someone else" }
    - { when: [not other.single], text: "{other} had found someone else" }
  years: 3
  in_vain: [{ text: "{other} had never taken {subject:her|him} back." }]

- id: save_the_marriage
  text: "save {subject:her|his} marriage to {other}"
  toward: partner
  occasion: { upon: [was_found_out], answers: [grew_apart, was_found_out], when: [married, strained] }
  chance: 0.7
  threshold: 20
  for: [in_love 22, small_child 16, long_marriage 12, parents_parted 18, likes_security 10, happy_wedding 6]
  against: [betrayed 30, lukewarm 16]
  reached: [{ upon: [made_up], answers: [made_up] }]
  lost:
    - { upon: [divorced], answers: [divorced], text: "it had come to divorce" }
  years: 6

- id: start_a_family
  text: "have a child"
  occasion: { when: [age >= 22, age < 40, children == 0, own_children_wished >= 1, can_have_children, not pregnant, not father_to_be, not trying, not terminal, not cancer] }
  chance: 0.5
  threshold: 15
  for: [wants_a_family 10, settled_down 12, getting_on 18, lost_a_parent_young 14, sociable 6]
  against: [young 12, ambitious 10, grew_up_with_rows 14]
  reached: [{ upon: [child_born] }]
  lost:
    - { when: [age >= 46, not pregnant, not father_to_be], text: "at {age} {subject:she|he} felt that it was too late" }
  in_vain:
    - { when: [single], text: "{subject} had no partner to have one with." }
    - { when: [not can_have_children], text: "{subject} had settled down with someone of {subject:her|his} own sex." }
    - { when: [not lives_with_partner], text: "{subject} and {subject:her|his} partner had not yet come to share a home." }
    - { when: [children_wished < 0.6], text: "{subject}'s partner wanted no children." }
    - { text: "{subject} had a partner, but no baby had come to them in time." }

- id: have_another_child
  text: "have another child"
  occasion: { when: [age < 40, not single, can_have_children, children >= 1, own_children_wished >= 1, youngest_child >= 1, not pregnant, not father_to_be, not trying, not terminal, not cancer] }
  chance: 0.5
  threshold: 12
  for: [wants_more_children 14, getting_on 8, buried_a_child 30, well_off 8, sociable 6]
  against: [hard_up 14, ambitious 6, unhappy_together 20]
  reached: [{ upon: [child_born] }]
  lost:
    - { when: [age >= 45, not pregnant, not father_to_be], text: "at {age} {subject:she|he} felt that it was too late" }
  years: 9
  in_vain:
    - { when: [single], text: "{subject} no longer had a partner." }
    - { when: [trying], text: "The couple were trying, but no baby had come." }
    - { when: [children_wished < 0.6], text: "{subject}'s partner wanted no more children." }
    - { text: "{subject} had {children} and a partner, but they had agreed on no other while there was time, or none had come." }

- id: keep_the_family_together
  text: "see the last of the children grow up in one home with {other}"
  toward: partner
  occasion: { upon: [first_child], when: [not single] }
  threshold: 16
  for: [parents_parted 30, grew_up_with_rows 18, lost_a_parent_young 24, likes_security 11]
  against: [bold 8]
  reached: [{ when: [youngest_child >= 18, youngest_child < 200], text: "the youngest had grown up, and {subject} and {other} were still together" }]
  lost:
    - { upon: [divorced, broke_up], answers: [divorced, broke_up], text: "{subject:she|he} and {other} had parted" }
    - { upon: [lost_child], when: [youngest_child >= 18], text: "the child for whose sake it was had died" }
  years: 60

- id: see_a_child_through_college
  text: "see {other} through college"
  toward: child
  occasion: { when: [other.age >= 10, other.age <= 16] }
  chance: 0.45
  threshold: 17
  for: [ambitious 20, other_ambitious 18, wants_better_for_them 8, well_off 8]
  against: [unambitious 20, hard_up 10]
  reached: [{ when: [other.graduate], text: "{other} had stuck at college, and had a degree" }]
  lost:
    - { when: [other.age >= 20, not other.at_college, not other.graduate], text: "{other} had grown up, had no degree and was not studying for one" }
