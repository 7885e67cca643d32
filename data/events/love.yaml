# Courtship, marriage and parting. Most of these are options in decisions/love.yaml, so their rates say
# only how often the question comes up. docs/modding.md explains each field.

- id: asked_out
  topic: love
  news: backstage
  text: ["{subject} asked {beloved} out."]
  roles: [{ name: beloved, search: suitors }]
  when: [age >= 18, single, not pregnant, not affair]
  in_mind_when: [beloved.desired >= 8]
  rate: 0.22
  together: true
  factors:
    - { of: find_love, times: 2 }
    - { of: age, curve: { linear: [[18, 0.7], [25, 1.3], [34, 1.2], [50, 0.45], [70, 0.1], [85, 0.02]] } }

- id: asked_back
  topic: love
  news: backstage
  text: ["{subject} asked {beloved} to come back to {subject:her|him}."]
  roles: [{ name: beloved, search: concerns }]
  when: [single, win_back, beloved.single, beloved.bound_by_win_back]
  in_mind_when: [not just_divorced]
  rate: 0.8
  together: true

- id: said_no
  topic: love
  news: passing
  text: ["{subject} turned {suitor} down."]
  roles: [{ name: suitor, search: suitors }]
  answers: [asked_out, asked_back]
  effects: [cool suitor by 8]

- id: began_courting
  topic: love
  news: routine
  text:
    - "{subject} and {beloved}, who knew each other from {place}, began seeing each other."
    - "{subject} began going out with {beloved}, whom {subject:she|he} knew from {place}."
  otherwise: ["{subject} and {beloved} began seeing each other."]
  why:
    - "They were no strangers, for they had been {parted}."
    - "They had been friends for {friendship}."
    - "They knew each other from {place}, and were {shared}."
    - "They knew each other from {place}."
    - "They were {shared}."
  roles: [{ name: beloved, search: suitors }]
  answers: [asked_out, asked_back]
  when: [age >= 18, single, not pregnant, not affair]
  together: true
  effects: [court beloved, end pining, end pining for beloved]

- id: grew_jealous
  topic: love
  news: passing
  text: ["{subject} saw {rival} win the one whom {subject:she|he} had hoped for."]
  why: ["{subject} had been drawn to {third}, who had taken up with {rival} instead."]
  roles: [{ name: rival }]
  upon: [lost_out_in_love]
  when: [age >= 18]
  effects: [cool rival by 15]

- id: lost_heart
  topic: love
  news: routine
  text: ["{subject} fell for {beloved}, who did not feel the same."]
  why:
    - "{subject} was single, and had been flirting with {beloved}, whom {subject:she|he} had met at {place}. But they were very different people ({contrast}), and it left {beloved} cold."
    - "{subject} was single, and had been flirting with {beloved}, whom {subject:she|he} had met at {place}. They were {shared}, and {subject} felt the pull of it. But attraction is partly luck, and it had fallen on one side only."
    - "{subject} was single, and had been flirting with {beloved}, whom {subject:she|he} had met at {place}. Nothing stood between them, but attraction is partly luck, and it had fallen on one side only."
    - "{subject} was single, and had been flirting with {beloved}. Attraction is partly luck, and it had fallen on one side only."
  roles: [{ name: beloved, search: suitors }]
  when: [age >= 18, single, not pining, not grieving, beloved.desired >= 12, beloved.spark < 1]
  rate: 0.3
  effects: [start pining]

- id: was_turned_down
  topic: love
  news: routine
  text: ["{subject} at last spoke {subject:her|his} heart to {beloved}, and was turned down."]
  aside: ["{beloved} still felt nothing for {subject:her|him}, and so the answer was no."]
  roles: [{ name: beloved }]
  after: { state: pining, days: 240 }
  when: [single, beloved.single, beloved.housed, beloved.spark < 8]
  effects: [end pining, start heartbroken]

- id: stopped_pining
  topic: love
  news: backstage
  text: ["{subject} gave up hope of {beloved}."]
  why: ["It had been over a year."]
  roles: [{ name: beloved }]
  after: { state: pining, days: 400 }
  effects: [end pining]

- id: suggested_living_together
  topic: love
  news: backstage
  text: ["{subject} suggested to {partner} that they live together."]
  roles: [{ name: partner, relation: partner }]
  when: [courting, not lives_with_partner]
  in_mind_when: [years_together >= 0.5]
  rate: 0.8
  together: true
  factors:
    - { of: pregnant, times: 4 }

- id: moved_in_together
  topic: love
  news: routine
  text: ["{subject} and {partner} decided to live together."]
  roles: [{ name: partner, relation: partner }]
  answers: [suggested_living_together]
  when: [courting, not lives_with_partner]
  together: true
  effects: [move_in_with partner]

- id: would_not_move_in
  topic: love
  news: passing
  text: ["{subject} was not ready to live with {partner}."]
  roles: [{ name: partner, relation: partner }]
  answers: [suggested_living_together]
  effects: [cool partner by 6]

- id: proposed
  topic: love
  news: backstage
  text: ["{subject} asked {partner} to marry {subject:her|him}."]
  roles: [{ name: partner, relation: partner }]
  when: [courting, not engaged]
  in_mind_when: [years_together >= 0.8]
  rate: 0.1
  together: true
  factors:
    - { of: pregnant, times: 2 }
    - { of: get_married, times: 3 }

- id: refused_to_marry
  topic: love
  news: routine
  text: ["{subject} would not marry {partner}."]
  roles: [{ name: partner, relation: partner }]
  answers: [proposed]
  effects: [cool partner by 12]

- id: got_engaged
  topic: love
  news: notable
  text:
    - "{subject} and {partner} became engaged."
    - "{subject} and {partner} made up their minds to marry."
  roles: [{ name: partner, relation: partner }]
  answers: [proposed]
  when: [courting, not engaged]
  together: true
  effects: [start engaged, start engaged for partner]

- id: married
  topic: love
  news: headline
  text: ["{subject} married {partner} at {place}."]
  otherwise: ["{subject} married {partner}."]
  why: ["They had been engaged for {span}."]
  roles: [{ name: partner, relation: partner }]
  after: { state: engaged, days: 300 }
  when: [courting, engaged, not strained]
  because: [engaged]
  together: true
  gathering: wedding
  effects: [marry partner, end engaged, end engaged for partner]

- id: broke_up
  topic: love
  news: routine
  text:
    - "{subject} broke up with {partner}."
    - "{subject} ended things with {partner}."
  roles: [{ name: partner, relation: partner }]
  answers: [was_found_out]
  when: [courting, years_together >= 0.2]
  rate: 0.6
  effects: [separate_from partner, start heartbroken for partner]

- id: fought_over_money
  topic: love
  news: passing
  text: ["{subject} and {partner} fought over money."]
  roles: [{ name: partner, relation: partner }]
  upon: [laid_off, let_go, dismissed, fell_behind, evicted]
  chance: 0.01
  when: [not single, lives_with_partner]
  rate: 0.29
  together: true
  effects: [cool partner by 12]

- id: fought_over_hours
  topic: love
  news: passing
  text: ["{subject} and {partner} fought over {partner:her|his} working hours."]
  roles: [{ name: partner, relation: partner }]
  when: [not single, lives_with_partner]
  rate: 0.32
  together: true
  effects: [cool partner by 12]

- id: fought_over_children
  topic: love
  news: passing
  text: ["{subject} and {partner} fought over whether to have a child."]
  roles: [{ name: partner, relation: partner }]
  when: [not single, lives_with_partner]
  rate: 0.29
  together: true
  effects: [cool partner by 12]

- id: fought_over_ways
  topic: love
  news: passing
  text: ["{subject} and {partner} fought over the kind of life that each wanted."]
  roles: [{ name: partner, relation: partner }]
  when: [not single, lives_with_partner, partner.likeness < 75]
  rate: 0.29
  together: true
  effects: [cool partner by 12]

- id: had_a_bitter_row
  topic: love
  news: passing
  text: ["{subject} and {partner} had a bitter row."]
  roles: [{ name: partner, relation: partner }]
  when: [not single, lives_with_partner]
  rate: 0.29
  together: true
  effects: [cool partner by 12]

- id: grew_apart
  topic: love
  news: routine
  text:
    - "{subject} and {partner} stopped getting on."
    - "Things soured between {subject} and {partner}."
  roles: [{ name: partner, relation: partner }]
  upon: [fought_over_money, fought_over_hours, fought_over_children, fought_over_ways, had_a_bitter_row]
  when: [not single, not strained, lives_with_partner]
  rate: 0.14
  effects: [start strained, start strained for partner]

- id: held_out_a_hand
  topic: love
  news: backstage
  text: ["{subject} asked {partner} for a fresh start."]
  roles: [{ name: partner, relation: partner }]
  when: [strained]
  rate: 0.54
  together: true
  factors:
    - { of: save_the_marriage, times: 1.6 }

- id: would_not_make_up
  topic: love
  news: passing
  text: ["{subject} was not ready to make it up with {partner}."]
  roles: [{ name: partner, relation: partner }]
  answers: [held_out_a_hand]
  effects: [cool partner by 3]

- id: made_up
  topic: love
  news: routine
  text:
    - "{subject} and {partner} found their way back to each other."
    - "{subject} and {partner} patched things up."
  roles: [{ name: partner, relation: partner }]
  answers: [held_out_a_hand]
  when: [strained]
  together: true
  effects: [end strained, end strained for partner]

- id: divorced
  topic: love
  news: headline
  text: ["{subject} and {partner} divorced."]
  roles: [{ name: partner, relation: partner }]
  when: [married]
  in_mind_when: [strained, not save_the_marriage]
  because: [strained]
  rate: 0.5
  effects: [separate_from partner, start heartbroken for partner, start just_divorced for partner]

- id: took_in_the_divorce
  topic: love
  news: backstage
  text: ["The dust settled on {subject}'s divorce."]
  after: { state: just_divorced, days: 240 }
  effects: [end just_divorced]

- id: got_over_it
  topic: love
  news: backstage
  text: ["{subject} got over {subject:her|his} heartbreak."]
  why: ["Time had done its work."]
  when: [heartbroken]
  rate: 1.5
  effects: [end heartbroken]

- id: made_a_pass
  topic: love
  news: backstage
  text: ["{subject}, who was not free, made a pass at {lover}."]
  roles: [{ name: lover, search: temptations }]
  when: [age >= 21, age < 62, not single, not affair, not slandered, not pregnant, not lover.affair, not lover.slandered, not lover.pregnant, lover.liked >= 25]
  rate: 0.2
  together: true

- id: began_an_affair
  topic: love
  news: notable
  text: ["{subject} began an affair with {lover}."]
  roles: [{ name: lover, search: temptations }]
  answers: [made_a_pass]
  when: [age >= 21, not affair, not lover.affair]
  together: true
  effects: [start affair, start affair for lover]

- id: rebuffed_a_pass
  topic: love
  news: backstage
  text: ["{subject} would have nothing to do with {lover}'s advances."]
  roles: [{ name: lover, search: temptations }]
  answers: [made_a_pass]
  effects: [cool lover by 15]

- id: was_found_out
  topic: love
  news: notable
  text: ["{partner} found out about {subject}'s affair with {lover}."]
  why: ["{partner} was {subject}'s partner. The affair had been going on for {span}, and a secret is hard to keep that long in one town."]
  roles: [{ name: partner, relation: partner }, { name: lover, search: concerns }]
  when: [affair, not single, lover.bound_by_affair]
  because: [affair]
  rate: 0.6
  effects: [end affair, end affair for lover, start strained, start strained for partner, cool partner by 35, start slandered, start slandered for lover]

- id: ended_an_affair
  topic: love
  news: routine
  text: ["{subject} ended {subject:her|his} affair with {lover}."]
  roles: [{ name: lover, search: concerns }]
  when: [affair, lover.bound_by_affair]
  rate: 0.6
  effects: [end affair, end affair for lover]

- id: affair_burnt_out
  topic: love
  news: routine
  text: ["The affair between {subject} and {lover} burnt itself out."]
  why: ["After two years they had still not become a couple, and it had nowhere left to go."]
  roles: [{ name: lover, search: concerns }]
  after: { state: affair, days: 720 }
  when: [lover.bound_by_affair]
  effects: [end affair, end affair for lover]
