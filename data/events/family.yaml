# Birth, death, and the milestones that they bring to others.

- id: suggested_a_baby
  topic: birth
  news: backstage
  text: ["{subject} told {partner} that {subject:she|he} wanted a baby."]
  roles: [{ name: partner, relation: partner }]
  when: [age >= 18, age < 56, not single, not trying, not pregnant, not new_parent, lives_with_partner, not partner.pregnant, not partner.new_parent, partner.fertility >= 5]
  in_mind_when: [own_children_wished >= 1]
  rate: 0.3
  factors:
    - { of: thermostat, curve: { linear: [[0.7, 0.35], [1, 1], [1.35, 2.2]] } }
    - { of: start_a_family, times: 2 }
    - { of: have_another_child, times: 2 }

- id: agreed_to_try
  topic: birth
  news: routine
  text: ["{subject} and {partner} decided to try for a baby."]
  roles: [{ name: partner, relation: partner }]
  answers: [suggested_a_baby]
  when: [not single, not trying]
  effects: [start trying, start trying for partner]

- id: said_no_to_a_baby
  topic: birth
  news: passing
  text: ["{partner} wanted a baby, but {subject} said no."]
  roles: [{ name: partner, relation: partner }]
  answers: [suggested_a_baby]
  effects: [cool partner by 4]

- id: stopped_trying
  topic: birth
  news: routine
  text: ["No baby came, and {subject} and {partner} stopped trying."]
  why: ["They had tried for four years without luck, and by then {subject} was {age}. A baby is never sure to come, and is less so with every year."]
  roles: [{ name: partner, relation: partner }]
  after: { state: trying, days: 1440 }
  when: [female]
  effects: [end trying, end trying for partner]

- id: conceived
  topic: birth
  news: routine
  text: ["{subject} and {partner} had a baby on the way, as they had hoped."]
  why: ["{subject} had conceived after she and {partner} had tried for {wait}.", "{subject} and {partner} had been lucky, and she had conceived almost as soon as they began to try."]
  roles: [{ name: partner, relation: partner }]
  when: [female, age >= 18, not single, trying, not pregnant, not partner.female]
  because: [trying]
  # The table is over all women, so those who are trying must bear far above it.
  table: fertility
  rate: 16
  effects: [conceive_with partner, end trying, end trying for partner, start father_to_be for partner]

- id: conceived_unplanned
  topic: birth
  news: routine
  text: ["{subject} and {partner} had a baby on the way, which they had not planned."]
  why: ["When {subject} conceived, she and {partner} had been a couple for {together}. They were not trying for a baby, but now and then one comes unplanned."]
  roles: [{ name: partner, relation: partner }]
  when: [female, age >= 18, not single, not trying, not pregnant, not partner.female]
  table: fertility
  rate: 0.45
  factors:
    - { of: children_wished, curve: { step: [[0, 0.2], [0.5, 1]] } }
    - { of: daring, curve: { linear: [[0, 0.5], [100, 1.5]] } }
    - { of: thermostat, curve: { linear: [[0, 0], [2, 2]] }, neutral: 2 }
    - { of: new_parent, times: 0.1 }
    - { of: strained, times: 0.25 }
  effects: [conceive_with partner, start father_to_be for partner]

- id: wait_was_over
  topic: family
  news: backstage
  text: ["The baby that {subject} had been waiting for was due."]
  after: { state: father_to_be, days: 270 }
  effects: [end father_to_be]

- id: had_twins
  topic: birth
  news: notable
  text: ["{subject} had twins."]
  why: ["It is chance that makes twins, in about one birth in sixty."]
  after: { state: pregnant, days: 270 }
  chance: 0.017
  effects: [give_birth_to_twins, start new_parent]

- id: went_into_labour
  topic: birth
  news: backstage
  text: ["{subject}'s time came, and she stayed at home."]
  after: { state: pregnant, days: 269 }
  effects: [start lying_in]

- id: was_up_again
  topic: birth
  news: backstage
  text: ["{subject} was on her feet again after the birth."]
  after: { state: lying_in, days: 3 }
  effects: [end lying_in]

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
  why: ["None of {subject}'s children had had a baby until then."]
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
  text: ["{subject} died {cause}, aged {age}."]
  otherwise: ["{subject} died, aged {age}."]
  upon: [heart_gave_out, never_came_round, sank_under_cancer, lungs_failed, faded_away, sank_under_pneumonia]
  # The table counts every death. This rate is for those that no long illness leads to.
  table: mortality
  rate: 0.2
  any_hour: true
  factors:
    - { of: age, curve: { linear: [[0, 4.6], [30, 3.6], [48, 1.6], [62, 1], [75, 1], [88, 1.2], [100, 2.4]] } }
    - { of: gravely_ill, times: 8 }
    - { of: broken_hip, times: 12 }
    - { of: injured, times: 3 }
    - { of: frail, times: 1.4 }
    - { of: standing, curve: { linear: [[15, 1.6], [50, 1], [85, 0.55]] }, neutral: 50 }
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
  text: ["{subject} lost {subject:her|his} {child:daughter|son}, {child}."]
  roles: [{ name: child }]
  upon: [child_died]
  effects: [start grieving, end content]

- id: mourned
  topic: death
  news: routine
  text: ["{subject} mourned {dear}."]
  why: ["{dear} had been {subject}'s {tie} for {friendship}.", "{dear} had been {subject}'s {tie}."]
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
  why: ["{housemate} was {subject}'s {kin}, and had been part of every day.", "They were not kin, but {housemate} had been part of every day."]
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

# What it costs to be overruled, in a household that is played.
- id: grew_resentful
  topic: family
  news: backstage
  text: ["{subject} was out of sorts."]
  upon: [went_against_the_grain]
  effects: [start resentful]

- id: got_used_to_it
  topic: family
  news: backstage
  text: ["{subject} got used to the idea."]
  after: { state: resentful, days: 120 }
  effects: [end resentful]
