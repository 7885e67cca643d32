# Stories of love. docs/modding.md explains each field.

- id: love_triangle
  name: A love triangle
  stakes: 7
  title: ["{beloved} chose {rival}", "Two suitors for {beloved}"]
  steps:
    - { is: [began_courting], people: [hero, beloved], any_order: true,
        text: ["{when}, {hero} and {beloved} began seeing each other."] }
    - { is: [broke_up], people: [beloved, hero], caused: true, after: 1y,
        text: ["{when} {beloved} ended it."] }
    - { is: [began_courting], people: [beloved, rival], any_order: true, within: 45d, alive: hero,
        text: ["Only {when}, {beloved:she|he} was seeing {rival}."] }
    - { is: [married], people: [beloved, rival], any_order: true, unless: [broke_up],
        text: ["The two of them married {when}."] }

- id: friend_and_rival
  name: A friend's betrayal
  stakes: 8
  title: ["{hero}, {beloved} and the friend between them"]
  steps:
    - { is: [became_friends, befriended_colleague, befriended_neighbour], people: [hero, friend], any_order: true,
        text: ["{hero} and {friend} became friends {when}."] }
    - { is: [broke_up, divorced], people: [hero, beloved], any_order: true, unless: [lost_touch, quarrelled, left_town],
        text: ["{when}, {hero} and {beloved} parted."] }
    - { is: [began_courting], people: [beloved, friend], any_order: true, within: 2y, alive: hero,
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
    - { is: [married], people: [beloved, rival], any_order: true, within: 6y, alive: hero,
        text: ["{when}, {beloved} married {rival}."] }

- id: won_over
  name: Love at last
  stakes: 6
  title: ["{hero} waited {span} for {beloved}"]
  steps:
    - { is: [lost_heart], people: [hero, beloved],
        text: ["When {hero} fell for {beloved} {when}, {beloved:she|he} did not feel the same."] }
    - { is: [married], people: [hero, beloved], any_order: true, after: 4y, text: ["{when} they were married."] }

- id: childhood_sweethearts
  name: Childhood sweethearts
  stakes: 4
  title: ["{hero} and {beloved}, friends from the start"]
  steps:
    - { is: [became_friends], people: [hero, beloved], any_order: true, age: [5, 12],
        text: ["{when}, {at_age}, {hero} made friends with {beloved}."] }
    - { is: [married], people: [hero, beloved], any_order: true, text: ["They married {when}."] }

- id: married_twice
  name: Married twice over
  stakes: 6
  title: ["{hero} and {spouse} tried again", "A second wedding for {hero} and {spouse}"]
  steps:
    - { is: [married], people: [hero, spouse], text: ["{hero} married {spouse} {when}."] }
    - { is: [divorced], people: [hero, spouse], any_order: true, after: 2y, text: ["They divorced {when}."] }
    - { is: [married], people: [hero, spouse], any_order: true, after: 2y,
        text: ["{when}, they married each other again."] }

- id: late_love
  name: Love late in life
  stakes: 5
  title: ["{hero} found love again"]
  steps:
    - { is: [widowed], people: [hero, first], age: [50, 120],
        text: ["{when}, {hero} lost {hero:her|his} {first:wife|husband}, {first}."] }
    - { is: [married], people: [hero, second], any_order: true, age: [65, 120], after: 2y, unless: [married],
        text: ["{when}, {at_age}, {hero:she|he} married {second}."] }

- id: together_to_the_end
  name: Together to the end
  stakes: 8
  title: ["{hero} and {spouse}: {span} married, and days apart"]
  steps:
    - { is: [married], people: [hero, spouse], any_order: true, text: ["{hero} married {spouse} {when}."] }
    - { is: [died], people: [spouse], after: 20y, unless: [divorced], text: ["{when}, {spouse} died, {at_age}."] }
    - { is: [died], people: [hero], within: 30d, text: ["{hero} followed {spouse:her|him} {when}."] }

- id: a_long_marriage
  name: A long marriage
  stakes: 3
  title: ["{hero} and {spouse} were married for {span}"]
  steps:
    - { is: [married], people: [hero, spouse], any_order: true, text: ["{hero} married {spouse} {when}, {at_age}."] }
    - { is: [died], people: [spouse], after: 65y, unless: [divorced], alive: hero,
        text: ["Nothing parted them until {spouse} died, {when}."] }
