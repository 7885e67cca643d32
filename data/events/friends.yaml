# Friendships, quarrels and peace of mind. Each needs feelings that only meetings can give.
# Quarrels and making peace are options in decisions/feuds.yaml.

- id: became_friends
  topic: friends
  news: routine
  text:
    - "{subject} and {other}, who knew each other from {place}, became friends."
    - "{subject} found a friend in {other}, whom {subject:she|he} knew from {place}."
  otherwise: ["{subject} and {other} became friends."]
  why:
    - &once_a_couple "{subject} and {other} had been {parted}, and had come in time to like each other again."
    - "{subject} and {other} had got to know each other on visits to {place}, where {host} lived. They were {shared}, and the more that they saw of each other the better they got on."
    - "{subject} and {other} had got to know each other on visits to {place}, where {host} lived. The more that they saw of each other, the better they got on."
    - "{subject} and {other} had got to know each other at {place}, and kept running into each other. They were {shared}, and got on better each time, until they were friends."
    - "{subject} and {other} had got to know each other at {place}. They kept running into each other, and got on well enough for it to grow into a friendship."
    - "{subject} and {other} kept running into each other. They were {shared}, and got on better each time."
    - "{subject} and {other} kept running into each other, and got on well enough for it to grow into a friendship."
  roles: [{ name: other, search: acquaintances }]
  when: [age >= 5, other.liked >= 38, other.likes >= 32]
  rate: 0.11
  factors: &making_friends
    - { of: sociability, curve: { linear: [[0, 0.05], [50, 0.9], [100, 2.4]] } }
    - { of: friends, curve: { step: [[0, 2], [1, 1.2], [2, 1], [4, 0.4]] } }
    - { of: other.likeness, curve: { linear: [[76, 0.5], [92, 1.5]] }, neutral: 79 }
    - { of: unsettled, times: 2 }
    - { of: make_a_friend, times: 2 }
  effects: [befriend other]

- id: befriended_colleague
  topic: friends
  news: routine
  text: ["{subject} became friends with {other}, a colleague."]
  why: [*once_a_couple, "{subject} and {other} worked together, and were {shared}, so they had come to like each other.", "{subject} and {other} had come to like each other, from working together."]
  roles: [{ name: other, relation: colleague }]
  when: [employed, other.liked >= 38, other.likes >= 32]
  rate: 0.06
  factors: *making_friends
  effects: [befriend other]

- id: befriended_neighbour
  topic: friends
  news: routine
  text: ["{subject} became friends with {other}, a neighbour."]
  why: [*once_a_couple, "{subject} and {other} met often, and were {shared}, so they had come to like each other.", "{subject} and {other} had come to like each other, from meeting often."]
  roles: [{ name: other, relation: neighbour }]
  when: [age >= 18, other.age >= 18, other.liked >= 25, other.likes >= 20]
  rate: 0.05
  factors: *making_friends
  effects: [befriend other]

- id: lost_touch
  topic: friends
  news: backstage
  text: ["{subject} lost touch with {friend}."]
  why: ["They had seen too little of each other to stay close."]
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
  answers: [hurt_a_friend, let_a_friend_down, never_repaid, refused_a_loan, shut_the_door]
  when: [age >= 9, friends >= 1, friend.befriended]
  rate: 0.03
  together: true
  effects: [fall_out_with friend]

- id: traded_insults
  topic: friends
  news: passing
  text: ["{subject} insulted {other}."]
  why: ["They were very different people ({contrast}), and had come to dislike each other more with every meeting.", "They had come to dislike each other more with every meeting."]
  roles: [{ name: other, search: acquaintances }]
  when: [age >= 9, other.age >= 9, other.liked <= -25, other.likes <= -15]
  rate: 0.08
  together: true
  factors:
    - { of: temper, curve: { linear: [[0, 0.1], [50, 0.8], [100, 3]] } }
  effects: [cool other by 10]

- id: hurt_a_friend
  topic: friends
  news: passing
  text: ["{subject} lost {subject:her|his} temper with {subject:her|his} friend {friend}."]
  why: ["{subject} had a quick temper, and now and then it flared at whoever was nearest. This time that was {friend}."]
  roles: [{ name: friend, relation: friend }]
  when: [age >= 9, temper > 60, friends >= 1, friend.liked < 60]
  rate: 0.03
  together: true
  factors:
    - { of: spirits, curve: { linear: [[35, 2], [65, 1], [80, 0.7]] } }
    - { of: temper, curve: { linear: [[0, 0.1], [50, 0.8], [100, 3]] } }
  effects: [cool friend by 8]

- id: let_a_friend_down
  topic: friends
  news: passing
  text: ["{subject} kept away from {subject:her|his} friend {friend}, who was grieving."]
  why: ["They were no longer close enough for {subject} to make the effort."]
  roles: [{ name: friend, relation: friend }]
  when: [age >= 18, friends >= 1, not grieving, friend.grieving, friend.liked < 35]
  rate: 0.1
  effects: [cool friend by 8]

- id: began_a_feud
  topic: friends
  news: routine
  text: ["{subject} began a feud with {other}."]
  roles: [{ name: other, search: remembered }]
  answers: [traded_insults, clashed_at_work, never_repaid, shut_the_door, refused_a_loan, took_revenge]
  upon: [was_burgled, lost_to_a_thief, lost_a_promotion, grew_jealous]
  when: [age >= 9, not other.tied, not other.housemate]
  effects: [fall_out_with other]

- id: took_up_a_grudge
  topic: friends
  news: routine
  text: ["{subject} carried on {subject:her|his} late parent's feud with {other}."]
  why: ["{subject} had just lost {loss}."]
  roles: [{ name: other }]
  upon: [grudge_left]
  when: [age >= 14, not other.tied, not other.housemate, not other.related]
  effects: [fall_out_with other]

- id: took_revenge
  topic: friends
  news: notable
  text: ["{subject} had {subject:her|his} revenge on {enemy}, with gossip that turned people against {enemy:her|him}."]
  roles: [{ name: enemy, search: concerns }]
  when: [get_even, enemy.bound_by_get_even, enemy.tied, not enemy.befriended]
  rate: 0.5
  effects: [cool enemy by 25, start slandered for enemy]

- id: lived_it_down
  topic: friends
  news: backstage
  text: ["The talk about {subject} died down."]
  after: { state: slandered, days: 540 }
  effects: [end slandered]

- id: fell_out_over_estate
  topic: family
  news: notable
  text: ["{subject} fell out with {subject:her|his} {sibling:sister|brother} {sibling} over the will."]
  roles: [{ name: sibling, relation: sibling }]
  upon: [inherited]
  when: [age >= 25, grieving, sibling.age >= 25, sibling.grieving]
  chance: 0.3
  effects: [fall_out_with sibling]

- id: offered_peace
  topic: friends
  news: backstage
  text: ["{subject} went to {rival} to make peace."]
  roles: [{ name: rival, relation: rival }]
  when: [age >= 9, rivals >= 1, rival.age >= 9]
  rate: 0.34
  factors:
    - { of: end_a_feud, times: 4 }

- id: spurned_peace
  topic: friends
  news: passing
  text: ["{subject} would not make peace with {rival}."]
  roles: [{ name: rival }]
  answers: [offered_peace]
  effects: [cool rival by 3]

- id: made_peace
  topic: friends
  news: routine
  text: ["{subject} made peace with {rival}.", "{subject} and {rival} let bygones be bygones."]
  roles: [{ name: rival }]
  answers: [offered_peace]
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
