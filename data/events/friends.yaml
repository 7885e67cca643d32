# Friendships, quarrels and peace of mind.

- id: became_friends
  topic: friends
  news: routine
  text:
    - "{subject} and {other} became friends."
    - "{subject} found a friend in {other}."
  roles: [{ name: other, search: peers }]
  when: [age >= 5]
  rate: 0.07
  factors: &making_friends
    - { of: sociability, curve: { linear: [[0, 0.3], [100, 1.7]] } }
    - { of: friends, curve: { step: [[0, 2], [1, 1.2], [2, 1], [4, 0.4]] } }
    - { of: unsettled, times: 2 }
  effects: [befriend other]

- id: befriended_colleague
  topic: friends
  news: routine
  text: ["{subject} became friends with {other}, a colleague."]
  roles: [{ name: other, relation: colleague }]
  when: [employed]
  rate: 0.04
  factors: *making_friends
  effects: [befriend other]

- id: befriended_neighbour
  topic: friends
  news: routine
  text: ["{subject} became friends with {other}, a neighbour."]
  roles: [{ name: other, relation: neighbour }]
  when: [age >= 18, other.age >= 18]
  rate: 0.025
  factors: *making_friends
  effects: [befriend other]

- id: lost_touch
  topic: friends
  news: backstage
  text: ["{subject} lost touch with {friend}."]
  roles: [{ name: friend, relation: friend }]
  when: [age >= 5, friends >= 1]
  rate: 0.04
  factors:
    - { of: friends, curve: { linear: [[1, 0.5], [6, 2.5]] } }
    - { of: sociability, curve: { linear: [[0, 1.5], [100, 0.5]] } }
  effects: [forget friend]

- id: quarrelled
  topic: friends
  news: routine
  text:
    - "{subject} fell out with {subject:her|his} friend {friend}."
    - "A quarrel ended the friendship of {subject} and {friend}."
  roles: [{ name: friend, relation: friend }]
  when: [age >= 9, friends >= 1]
  rate: 0.014
  factors:
    - { of: temper, curve: { linear: [[0, 0.1], [50, 0.8], [100, 3]] } }
    - { of: friend.temper, curve: { linear: [[0, 0.5], [100, 1.5]] } }
  effects: [fall_out_with friend]

- id: fell_out_over_estate
  topic: family
  news: notable
  text: ["{subject} fell out with {subject:her|his} {sibling:sister|brother} {sibling} over the will."]
  roles: [{ name: sibling, relation: sibling }]
  upon: [inherited]
  when: [age >= 25, grieving, sibling.age >= 25, sibling.grieving]
  chance: 0.06
  factors:
    - { of: temper, curve: { linear: [[0, 0.1], [50, 0.8], [100, 3]] } }
  effects: [fall_out_with sibling]

- id: made_peace
  topic: friends
  news: routine
  text: ["{subject} made peace with {rival}.", "{subject} and {rival} let bygones be bygones."]
  roles: [{ name: rival, relation: rival }]
  when: [age >= 9, rivals >= 1]
  rate: 0.08
  factors:
    - { of: temper, curve: { linear: [[0, 1.8], [100, 0.3]] } }
    - { of: gravely_ill, times: 5 }
  effects: [forget rival]

- id: settled_in
  topic: home
  news: backstage
  text: ["{subject} began to feel at home."]
  after: { state: unsettled, days: 540 }
  effects: [end unsettled]

- id: grew_restless
  topic: family
  news: backstage
  text: ["{subject}'s contentment wore off."]
  after: { state: content, days: 1080 }
  effects: [end content]
