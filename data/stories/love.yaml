# Stories of love. docs/modding.md explains each field.

- id: love_triangle
  name: A love triangle
  stakes: 7
  title: ["{beloved} chose {rival}", "Two suitors for {beloved}"]
  steps:
    - { is: [court], people: [hero, beloved], any_order: true,
        text: ["{when}, {hero} and {beloved} began seeing each other."] }
    - { is: [break_up], people: [beloved, hero], after: 1y, couple: [hero, beloved],
        text: ["{when} {beloved} ended it."] }
    - { is: [court], people: [beloved, rival], any_order: true, after: 1d, within: 45d, alive: hero,
        text: ["Only {when}, {beloved:she|he} was seeing {rival}."] }
    - { is: [marry], people: [beloved, rival], any_order: true, couple: [beloved, rival],
        text: ["The two of them married {when}."] }

- id: friend_and_rival
  name: A friend's betrayal
  stakes: 8
  title: ["{hero}, {beloved} and the friend between them"]
  steps:
    - { is: [befriend], people: [hero, friend], any_order: true,
        text: ["{hero} and {friend} became friends {when}."] }
    - { is: [break_up, divorce], people: [hero, beloved], any_order: true, friends: [hero, friend],
        text: ["{when}, {hero} and {beloved} parted."] }
    - { is: [court], people: [beloved, friend], any_order: true, within: 2y, friends: [hero, friend],
        text: ["{when}, {beloved} was seeing {friend}."] }

- id: unrequited_love
  name: Unrequited love
  stakes: 6
  title: ["{hero} loved {beloved} in vain", "The one that {hero} could not have"]
  steps:
    - { is: [lost_heart], people: [hero, beloved],
        text: ["{when}, {at_age}, {hero} fell for {beloved}, who did not feel the same."] }
    - { is: [was_turned_down], people: [hero, beloved], within: 1y,
        text: ["{hero} spoke up {when}, and was turned down."] }
    - { is: [marry], people: [beloved, rival], any_order: true, within: 6y, alive: hero, never_a_couple: [hero, beloved],
        text: ["{when}, {beloved} married {rival}."] }

- id: won_over
  name: Love at last
  stakes: 6
  title: ["{beloved} came round to {hero} in the end"]
  steps:
    - { is: [lost_heart], people: [hero, beloved],
        text: ["When {hero} fell for {beloved} {when}, {beloved:she|he} did not feel the same."] }
    - { is: [marry], people: [hero, beloved], any_order: true, after: 4y, text: ["{when} they were married."] }

- id: childhood_sweethearts
  name: Childhood friends
  stakes: 4
  title: ["{hero} and {beloved}, friends from the start"]
  steps:
    - { is: [befriend], people: [hero, beloved], any_order: true, age: [5, 12], ages_within: 4,
        text: ["{when}, {at_age}, {hero} made friends with {beloved}."] }
    - { is: [court], people: [hero, beloved], any_order: true, friends: [hero, beloved],
        text: ["{when}, the friendship turned to love."] }
    - { is: [marry], people: [hero, beloved], any_order: true, couple: [hero, beloved], text: ["They married {when}."] }

- id: married_twice
  name: Married twice over
  stakes: 6
  title: ["{hero} and {spouse} tried again", "Another wedding for {hero} and {spouse}"]
  steps:
    - { is: [marry], people: [hero, spouse], text: ["{hero} married {spouse} {when}."] }
    - { is: [divorce], people: [hero, spouse], any_order: true, after: 2y, couple: [hero, spouse], text: ["They divorced {when}."] }
    - { is: [marry], people: [hero, spouse], any_order: true, after: 2y,
        text: ["{when}, they married each other again."] }

- id: late_love
  name: Love late in life
  stakes: 5
  title: ["{hero} found love again"]
  steps:
    - { is: [widowed], people: [hero, first], age: [50, 120],
        text: ["{when}, {hero} lost {hero:her|his} {first:wife|husband}, {first}."] }
    - { is: [marry], people: [hero, second], any_order: true, age: [65, 120], after: 2y, unless: [marry],
        text: ["{when}, {at_age}, {hero:she|he} married {second}."] }

- id: together_to_the_end
  name: Together to the end
  stakes: 8
  title: ["{hero} and {spouse}: {span} married, and days apart"]
  steps:
    - { is: [marry], people: [hero, spouse], any_order: true, text: ["{hero} married {spouse} {when}."] }
    - { is: [die], people: [spouse], after: 20y, couple: [hero, spouse], text: ["{when}, {spouse} died, {at_age}."] }
    - { is: [die], people: [hero], within: 30d, text: ["{hero} followed {spouse:her|him} {when}."] }

- id: a_long_marriage
  name: A long marriage
  stakes: 3
  title: ["{hero} and {spouse} were married for {span}"]
  steps:
    - { is: [marry], people: [hero, spouse], any_order: true, text: ["{hero} married {spouse} {when}, {at_age}."] }
    - { is: [die], people: [spouse], after: 65y, couple: [hero, spouse], alive: hero,
        text: ["Nothing parted them until {spouse} died, {when}."] }
