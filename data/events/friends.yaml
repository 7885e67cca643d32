# Friendships, quarrels and peace of mind. Each needs feelings that only meetings can give.

- id: became_friends
  topic: friends
  news: routine
  text:
    - "{subject} and {other}, who had met at {place}, became friends."
    - "{subject} found a friend in {other}, first met at {place}."
  otherwise: ["{subject} and {other} became friends."]
  roles: [{ name: other, search: acquaintances }]
  when: [age >= 5, other.liked >= 38, other.likes >= 32]
  rate: 0.11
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
  when: [employed, other.liked >= 38, other.likes >= 32]
  rate: 0.06
  factors: *making_friends
  effects: [befriend other]

- id: befriended_neighbour
  topic: friends
  news: routine
  text: ["{subject} became friends with {other}, a neighbour."]
  roles: [{ name: other, relation: neighbour }]
  when: [age >= 18, other.age >= 18, other.liked >= 25, other.likes >= 20]
  rate: 0.05
  factors: *making_friends
  effects: [befriend other]

- id: lost_touch
  topic: friends
  news: backstage
  text: ["{subject} lost touch with {friend}."]
  roles: [{ name: friend, relation: friend }]
  when: [age >= 5, friends >= 1, friend.liked < 22]
  rate: 0.2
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
  when: [age >= 9, friends >= 1, friend.liked < 60]
  rate: 0.016
  together: true
  factors:
    - { of: spirits, curve: { linear: [[35, 2], [65, 1], [80, 0.7]] } }
    - { of: temper, curve: { linear: [[0, 0.1], [50, 0.8], [100, 3]] } }
    - { of: friend.temper, curve: { linear: [[0, 0.5], [100, 1.5]] } }
  effects: [fall_out_with friend]

- id: began_a_feud
  topic: friends
  news: routine
  text: ["{subject} and {other}, who had met at {place}, came to loathe each other."]
  otherwise: ["{subject} and {other} came to loathe each other."]
  roles: [{ name: other, search: acquaintances }]
  when: [age >= 9, other.liked <= -40, other.likes <= -30]
  rate: 0.06
  factors:
    - { of: temper, curve: { linear: [[0, 0.1], [50, 0.8], [100, 3]] } }
  effects: [fall_out_with other]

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
  when: [age >= 9, rivals >= 1, rival.liked > -25]
  rate: 0.14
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
