# Stories of family, friends and enemies.

# To lose both parents is so rare that one counts, as it does for charities.
- id: orphan_made_good
  name: A hard start
  stakes: 9
  title: ["{hero} lost a parent young, and made good"]
  steps:
    - { is: [orphaned, lost_parent], people: [hero, parent], age: [0, 12],
        text: ["{when}, {at_age}, {hero} lost {hero:her|his} {parent:mother|father}, {parent}."] }
    - { is: [promoted], people: [hero], sum_from: 5000,
        text: ["{when} {hero:she|he} had risen to {rank} at {place}, on {sum} a month."] }

- id: born_too_late
  name: Born too late
  stakes: 7
  title: ["{hero} never knew {hero:her|his} father"]
  steps:
    - { is: [die], people: [father], age: [18, 70], text: ["{father} died {when}, {at_age}."] }
    - { is: [born], people: [hero, mother, father], text: ["{when}, {mother} gave birth to his {hero:daughter|son}, {hero}."] }

- id: feud
  name: A feud
  stakes: 6
  title: ["{hero} and {rival}: a feud of {span}"]
  steps:
    - { is: [fall_out_with], people: [hero, rival], any_order: true,
        text: ["{hero} and {rival} fell out {when}."] }
    - { is: [die], people: [rival], after: 25y, rivals: [hero, rival], alive: hero,
        text: ["They had still not made peace when {rival} died, {when}."] }

- id: old_enemies
  name: Old enemies
  stakes: 5
  title: ["{hero} and {rival} made peace after {span}"]
  steps:
    - { is: [fall_out_with], people: [hero, rival], any_order: true,
        text: ["{hero} and {rival} fell out {when}."] }
    - { is: [forget, befriend], people: [hero, rival], any_order: true, after: 20y, rivals: [hero, rival],
        text: ["{when}, they let it rest."] }

- id: lifelong_friends
  name: Friends for life
  stakes: 4
  title: ["{hero} and {friend} were friends for {span}"]
  steps:
    - { is: [befriend], people: [hero, friend], any_order: true,
        text: ["{hero} found a friend in {friend} {when}, {at_age}."] }
    - { is: [mourned], people: [hero, friend], after: 45y, friends: [hero, friend],
        text: ["{hero} mourned {friend:her|him} {when}."] }

- id: homecoming
  name: A homecoming
  stakes: 3
  title: ["{hero} came back to {town} after {span}"]
  steps:
    - { is: [left_town], people: [hero], any_order: true, age: [14, 120], text: ["{hero} left {town} {when}, {at_age}."] }
    - { is: [arrived], people: [hero], any_order: true, same: town, after: 25y, unless: [arrived],
        text: ["{when} {hero:she|he} came back."] }

- id: cheated_death
  name: A brush with death
  stakes: 4
  title: ["{hero} had {span} more than anyone expected"]
  steps:
    - { is: [diagnosed, took_a_turn], people: [hero], age: [0, 55], text: ["{hero} fell gravely ill {when}, {at_age}."] }
    - { is: [pulled_through], people: [hero], caused: true, after: 9mo, text: ["Not until {when} was {hero:she|he} out of danger."] }
    - { is: [die], people: [hero], age: [85, 120], text: ["{hero:she|he} died {when}, {at_age}."] }
