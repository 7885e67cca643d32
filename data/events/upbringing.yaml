# Bringing up a child. What a parent does about it is in decisions/family.yaml, and the child remembers it for life.

- id: was_defied
  topic: family
  news: passing
  text: ["{subject} was defied by {subject:her|his} {child:daughter|son} {child}."]
  why: ["{child} was at an age for testing a parent."]
  roles: [{ name: child, relation: child }]
  when: [youngest_child < 17, child.age >= 7, child.age < 17, child.housemate]
  rate: 0.11
  factors:
    - { of: child.temper, curve: { linear: [[20, 0.5], [50, 0.9], [90, 2]] }, neutral: 50 }

- id: came_down_hard
  topic: family
  news: passing
  text: ["{subject} came down hard on {child}."]
  roles: [{ name: child }]
  upon: [was_defied]
  effects: [cool child by 12]

- id: talked_it_through
  topic: family
  news: passing
  text: ["{subject} sat down with {child}, and heard {child:her|him} out."]
  roles: [{ name: child }]
  upon: [was_defied]
  effects: [warm child by 8]

- id: urged_to_study
  topic: study
  news: backstage
  text: ["{subject} urged {child} to go to college."]
  roles: [{ name: child, relation: child }]
  when: [youngest_child <= 17, child.age >= 12, child.age <= 17]
  in_mind_when: [see_a_child_through_college, child.bound_by_see_a_child_through_college, child.age >= 15]
  rate: 0.6
  effects: [cool child by 1]
