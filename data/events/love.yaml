# Courtship, marriage and parting. docs/modding.md explains each field.

- id: began_courting
  topic: love
  news: routine
  text:
    - "{subject} and {beloved}, who had met at {place}, began seeing each other."
    - "{subject} fell for {beloved}, first met at {place}."
  otherwise: ["{subject} and {beloved} began seeing each other."]
  roles: [{ name: beloved, search: suitors }]
  when: [age >= 18, single, not grieving, not pregnant, not beloved.grieving, not beloved.pregnant, beloved.spark >= 8]
  rate: 0.4
  together: true
  factors:
    - { of: age, curve: { linear: [[18, 0.7], [25, 1.3], [34, 1.2], [50, 0.45], [70, 0.1], [85, 0.02]] } }
    - { of: sociability, curve: { linear: [[0, 0.5], [100, 1.5]] } }
    - { of: heartbroken, times: 0.3 }
    - { of: beloved.heartbroken, times: 0.3 }
  effects: [court beloved, end pining, end pining for beloved]

- id: lost_heart
  topic: love
  news: routine
  text: ["{subject} fell for {beloved}, who did not feel the same."]
  roles: [{ name: beloved, search: suitors }]
  when: [age >= 18, single, not pining, not grieving, beloved.desired >= 12, beloved.spark < 1]
  rate: 0.3
  factors:
    - { of: daring, curve: { linear: [[0, 1.5], [100, 0.5]] } }
  effects: [start pining]

- id: was_turned_down
  topic: love
  news: routine
  text: ["{subject} at last spoke {subject:her|his} heart to {beloved}, and was turned down."]
  roles: [{ name: beloved }]
  after: { state: pining, days: 240 }
  when: [single, beloved.single, beloved.housed, beloved.spark < 8]
  chance: 0.4
  factors:
    - { of: daring, curve: { linear: [[0, 0.3], [100, 1.7]] } }
  effects: [end pining, start heartbroken]

- id: stopped_pining
  topic: love
  news: backstage
  text: ["{subject} gave up hope of {beloved}."]
  roles: [{ name: beloved }]
  after: { state: pining, days: 400 }
  effects: [end pining]

- id: moved_in_together
  topic: love
  news: routine
  text: ["{subject} and {partner} decided to live together."]
  roles: [{ name: partner, relation: partner }]
  when: [courting, not lives_with_partner, years_together >= 0.5, employed]
  rate: 0.25
  together: true
  factors:
    - { of: daring, curve: { linear: [[0, 0.5], [100, 1.5]] } }
  effects: [move_in_with partner]

- id: got_engaged
  topic: love
  news: notable
  text:
    - "{subject} and {partner} became engaged."
    - "{subject} and {partner} made up their minds to marry."
  roles: [{ name: partner, relation: partner }]
  when: [courting, not engaged, not strained, years_together >= 0.8]
  rate: 0.24
  together: true
  factors:
    - { of: age, curve: { linear: [[18, 0.3], [26, 1.1], [34, 1.4], [60, 0.7]] } }
    - { of: pregnant, times: 3 }
    - { of: content, times: 1.5 }
  effects: [start engaged, start engaged for partner]

- id: married
  topic: love
  news: headline
  text: ["{subject} married {partner}."]
  roles: [{ name: partner, relation: partner }]
  when: [courting, engaged]
  rate: 0.9
  together: true
  effects: [marry partner, end engaged, end engaged for partner]

- id: broke_up
  topic: love
  news: routine
  text:
    - "{subject} broke up with {partner}."
    - "{subject} ended things with {partner}."
  roles: [{ name: partner, relation: partner }]
  when: [courting]
  rate: 0.13
  factors:
    - { of: temper, curve: { linear: [[0, 0.6], [100, 1.4]] } }
    - { of: strained, times: 4 }
    - { of: engaged, times: 0.3 }
    - { of: lives_with_partner, times: 0.5 }
  effects: [separate_from partner, start heartbroken for partner]

- id: grew_apart
  topic: love
  news: routine
  text:
    - "{subject} and {partner} began to quarrel."
    - "Things soured between {subject} and {partner}."
  roles: [{ name: partner, relation: partner }]
  when: [not single, not strained, lives_with_partner]
  rate: 0.03
  factors:
    - { of: temper, curve: { linear: [[0, 0.3], [50, 0.9], [100, 2.2]] } }
    - { of: years_together, curve: { linear: [[0, 0.6], [3, 1.2], [12, 1], [25, 0.4], [40, 0.1]] } }
    - { of: new_parent, times: 1.4 }
    - { of: spirits, curve: { linear: [[40, 1.8], [68, 1], [85, 0.7]] } }
    - { of: partner.liked, curve: { linear: [[10, 1.7], [55, 1], [90, 0.65]] } }
    - { of: content, times: 0.5 }
  effects: [start strained, start strained for partner]

- id: made_up
  topic: love
  news: routine
  text:
    - "{subject} and {partner} found their way back to each other."
    - "{subject} and {partner} patched things up."
  roles: [{ name: partner, relation: partner }]
  when: [strained]
  rate: 0.3
  together: true
  factors:
    - { of: temper, curve: { linear: [[0, 1.5], [100, 0.5]] } }
  effects: [end strained, end strained for partner]

- id: divorced
  topic: love
  news: headline
  text: ["{subject} and {partner} divorced."]
  roles: [{ name: partner, relation: partner }]
  when: [married, strained]
  rate: 0.3
  factors:
    - { of: daring, curve: { linear: [[0, 0.6], [100, 1.4]] } }
  effects: [separate_from partner, start heartbroken, start heartbroken for partner]

- id: got_over_it
  topic: love
  news: backstage
  text: ["{subject} got over {subject:her|his} heartbreak."]
  when: [heartbroken]
  rate: 1.5
  effects: [end heartbroken]
