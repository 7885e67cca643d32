# Birth, death, and the milestones that they bring to others.

- id: conceived
  topic: birth
  news: routine
  text: ["{subject} and {partner} had a baby on the way."]
  roles: [{ name: partner, relation: partner }]
  when: [female, age >= 18, not single, not pregnant, lives_with_partner, not partner.female]
  # The table is over all women, so couples who want a child must bear well above it.
  table: fertility
  rate: 3.4
  factors:
    - { of: children_wished, curve: { step: [[0, 0.04], [0.5, 0.7], [1, 1]] } }
    - { of: thermostat, curve: { linear: [[0, 0], [2, 2]] } }
    - { of: courting, times: 0.8 }
    - { of: new_parent, times: 0.1 }
    - { of: strained, times: 0.25 }
  effects: [conceive_with partner]

- id: had_twins
  topic: birth
  news: notable
  text: ["{subject} had twins."]
  after: { state: pregnant, days: 270 }
  chance: 0.017
  effects: [give_birth_to_twins, start new_parent]

- id: gave_birth
  topic: birth
  news: backstage
  text: ["{subject} carried her baby to term."]
  after: { state: pregnant, days: 270 }
  effects: [give_birth, start new_parent]

- id: baby_settled
  topic: family
  news: backstage
  text: ["{subject}'s baby began to sleep through the night."]
  after: { state: new_parent, days: 300 }
  effects: [end new_parent]

- id: became_parent
  topic: family
  news: routine
  text: ["{subject} became a {subject:mother|father}, at {age}."]
  upon: [first_child]
  effects: [start new_parent]

- id: became_grandparent
  topic: family
  news: routine
  text: ["{subject} became a {subject:grandmother|grandfather} with the birth of {grandchild}."]
  roles: [{ name: grandchild }]
  upon: [first_grandchild]
  effects: [start content]

- id: left_home
  topic: family
  news: notable
  text: ["{subject} left the family home, at {age}."]
  upon: [left_parents]
  when: [age < 40]
  effects: [start unsettled]

- id: died
  topic: death
  news: headline
  text: ["{subject} died, aged {age}."]
  # The table already counts illness and accidents. The healthy die below it so that the sick can die
  # above it, and the soak checks that the two balance.
  table: mortality
  rate: 0.76
  any_hour: true
  factors:
    - { of: gravely_ill, times: 14 }
    - { of: frail, times: 1.6 }
    - { of: injured, times: 3 }
    - { of: grieving, times: 1.4 }
    - { of: fit, times: 0.7 }
  effects: [die]

- id: widowed
  topic: death
  news: notable
  text: ["{subject} lost {subject:her|his} {spouse:wife|husband}, {spouse}."]
  roles: [{ name: spouse }]
  upon: [spouse_died]
  effects: [start grieving, end content]

- id: orphaned
  topic: death
  news: headline
  text: ["{subject} was orphaned at {age} by the death of {parent}."]
  roles: [{ name: parent }]
  upon: [last_parent_died]
  effects: [start grieving]

- id: lost_parent
  topic: death
  news: routine
  text: ["{subject} lost {subject:her|his} {parent:mother|father}, {parent}."]
  roles: [{ name: parent }]
  upon: [parent_died]
  effects: [start grieving]

- id: lost_child
  topic: death
  news: notable
  text: ["{subject} buried {subject:her|his} {child:daughter|son}, {child}."]
  roles: [{ name: child }]
  upon: [child_died]
  effects: [start grieving, end content]

- id: mourned
  topic: death
  news: routine
  text: ["{subject} mourned {dear}."]
  roles: [{ name: dear }]
  upon: [sweetheart_died, friend_died, foster_kin_died]
  effects: [start grieving]

# Beyond the nearest, grief goes by how close the tie is and by how warmly the dead were thought of.
- id: lost_sibling
  topic: death
  news: routine
  text: ["{subject} lost {subject:her|his} {sibling:sister|brother}, {sibling}."]
  roles: [{ name: sibling }]
  upon: [sibling_died]
  when: [age >= 3]
  chance: 0.75
  factors:
    - { of: sibling.liked, curve: &by_warmth { linear: [[-30, 0.1], [0, 1], [40, 2.5]] } }
  effects: [start grieving]

- id: lost_grandchild
  topic: death
  news: routine
  text: ["{subject} lost {subject:her|his} {grandchild:granddaughter|grandson}, {grandchild}."]
  roles: [{ name: grandchild }]
  upon: [grandchild_died]
  chance: 0.85
  factors:
    - { of: grandchild.liked, curve: *by_warmth }
  effects: [start grieving]

- id: lost_grandparent
  topic: death
  news: routine
  text: ["{subject} lost {subject:her|his} {grandparent:grandmother|grandfather}, {grandparent}."]
  roles: [{ name: grandparent }]
  upon: [grandparent_died]
  when: [age >= 3]
  chance: 0.3
  factors:
    - { of: grandparent.liked, curve: *by_warmth }
  effects: [start grieving]

- id: lost_housemate
  topic: death
  news: routine
  text: ["{subject} mourned {housemate}, with whom {subject:she|he} had shared a home."]
  roles: [{ name: housemate }]
  upon: [housemate_died]
  when: [age >= 3]
  chance: 0.35
  factors:
    - { of: housemate.liked, curve: *by_warmth }
  effects: [start grieving]

- id: came_to_terms
  topic: family
  news: backstage
  text: ["{subject} came to terms with {subject:her|his} loss."]
  when: [grieving]
  rate: 1.4
  factors:
    - { of: friends, curve: { root: { base: 0.7, scale: 0.05 } } }
  effects: [end grieving]

- id: helped_child
  topic: money
  news: routine
  text: ["{subject} sent {sum} to {subject:her|his} {child:daughter|son} {child}, who was short of money."]
  roles: [{ name: child, relation: child }]
  when: [age >= 40, savings >= 12000, child.age >= 20, child.savings < 500, not child.lives_with_parent]
  because: [child.savings]
  rate: 0.3
  effects: [send 3000 to child]
