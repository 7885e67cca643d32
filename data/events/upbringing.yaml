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

# How a child is schooled. These three are options in decisions/family.yaml.
- id: hired_a_tutor
  topic: study
  news: routine
  text: ["{subject} hired a tutor for {child}."]
  roles: [{ name: child, relation: child }]
  when: [child.age >= 7, child.age < 17, child.housemate, not child.tutored]
  rate: 0.2
  effects: [start tutored for child]

- id: helped_with_homework
  topic: study
  news: passing
  text: ["{subject} took to sitting with {child} over {child:her|his} homework."]
  roles: [{ name: child, relation: child }]
  when: [child.age >= 7, child.age < 17, child.housemate, not child.read_with]
  rate: 0.15
  effects: [start read_with for child]

- id: let_the_tutor_go
  topic: study
  news: passing
  text: ["{subject} stopped paying for {child}'s tutor."]
  roles: [{ name: child, relation: child }]
  upon: [fell_short, laid_off]
  when: [child.tutored, child.housemate]
  rate: 0.02
  effects: [end tutored for child]

- id: outgrew_lessons
  topic: study
  news: backstage
  text: ["{subject} had no more lessons at home."]
  upon: [came_of_age]
  when: [read_with]
  effects: [end read_with]

- id: outgrew_the_tutor
  topic: study
  news: backstage
  text: ["{subject} had no more need of a tutor."]
  upon: [came_of_age]
  when: [tutored]
  effects: [end tutored]
