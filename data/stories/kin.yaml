# Stories of family, friends and enemies. Each step comes of the one before. docs/modding.md explains each field.

- id: orphan_made_good
  name: A hard start
  stakes: 9
  title: ["What {hero} made of a hard start"]
  steps:
    - { is: [orphaned, lost_parent], people: [hero, parent], age: [0, 17],
        text: ["{when}, {at_age}, {hero} lost {hero:her|his} {parent:mother|father}, {parent}."] }
    - { is: [formed_goal], people: [hero], comes_of_it: true,
        text: ["{when} it was still with {hero:her|him}, and {hero:she|he} set out to {goal}."] }
    - { is: [reached_goal], people: [hero], after: 1y, caused: true,
        text: ["{hero:she|he} had done it {when}."] }

- id: a_broken_home
  name: Not like them
  stakes: 6
  title: ["{hero} would not do as {hero:her|his} parents did"]
  steps:
    - { is: [divorce], people: [parent], any_order: true,
        text: ["{parent} was divorced {when}."] }
    - { is: [formed_goal], people: [hero, partner], child_of: parent, goals: [keep_the_family_together, save_the_marriage], comes_of_it: true,
        text: ["{when}, {parent:her|his} {hero:daughter|son} {hero} remembered it, and resolved to {goal}."] }
    - { is: [reached_goal], people: [hero, partner], caused: true,
        text: ["{when} {hero:she|he} had done so."] }

- id: feud
  name: A feud
  stakes: 6
  title: ["{hero} had {hero:her|his} revenge on {rival}"]
  steps:
    - { is: [traded_insults, clashed_at_work, was_burgled, never_repaid, refused_a_loan, hurt_a_friend], people: [hero, rival], any_order: true,
        text: ["The trouble between {hero} and {rival} began {when}."] }
    - { is: [fall_out_with], people: [hero, rival], any_order: true, comes_of_it: true,
        text: ["{when} they were enemies{because}."] }
    - { is: [took_revenge], people: [hero, rival], comes_of_it: true,
        text: ["{when}, {hero} turned people against {rival} with gossip."] }

- id: old_enemies
  name: Old enemies
  stakes: 5
  title: ["{hero} and {rival} made peace after {span}"]
  steps:
    - { is: [fall_out_with], people: [hero, rival], any_order: true,
        text: ["{hero} and {rival} fell out {when}{because}."] }
    - { is: [made_peace], people: [hero, rival], any_order: true, caused: true, after: 10y, rivals: [hero, rival],
        text: ["{when}, they let it rest{because}."] }

- id: a_kindness_repaid
  name: A kindness repaid
  stakes: 7
  title: ["{hero} did not forget {helper}"]
  steps:
    - { is: [lent_money, gave_a_roof], people: [helper, hero],
        text: ["{when}, {helper} helped {hero} through a bad time."] }
    - { is: [did_a_good_turn, lent_money, gave_a_roof, became_a_carer, took_on], people: [hero, helper], after: 1y, comes_of_it: true,
        text: ["{when}, {hero} was able to do as much for {helper:her|him}."] }

- id: a_long_goodbye
  name: A long goodbye
  stakes: 5
  title: ["{hero} stood by {patient}"]
  steps:
    - { is: [found_dementia, found_cancer, had_a_stroke], people: [patient],
        text: ["{patient} fell ill {when}, {at_age}."] }
    - { is: [became_a_carer], people: [hero, patient], comes_of_it: true,
        text: ["{when}, {hero} took on {patient:her|his} care{because}."] }
    - { is: [resigned, retired], people: [hero], comes_of_it: true,
        text: ["{when} {hero:she|he} gave up work for it."] }

- id: cheated_death
  name: A brush with death
  stakes: 4
  title: ["A scare changed {hero}"]
  steps:
    - { is: [diagnosed], people: [hero],
        text: ["{hero} lay gravely ill {when}, {at_age}."] }
    - { is: [formed_goal], people: [hero], goals: [get_fit, stop_smoking, end_a_feud, retire_early], comes_of_it: true,
        text: ["{when}, still shaken, {hero:she|he} resolved to {goal}."] }
    - { is: [reached_goal], people: [hero], caused: true,
        text: ["{hero:she|he} had done it {when}."] }
