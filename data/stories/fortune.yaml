# Stories of work and money. Each step comes of the one before. docs/modding.md explains each field.

- id: ruin_and_recovery
  name: Ruin and recovery
  stakes: 8
  title: ["{hero} began again, as {hero:her|his} own boss"]
  steps:
    - { is: [laid_off, let_go, dismissed], people: [hero],
        text: ["{when}, {hero} lost {hero:her|his} job at {place}."] }
    - { is: [formed_goal], people: [hero], goals: [run_a_business], comes_of_it: true,
        text: ["{when} {hero:she|he} resolved to work for nobody else."] }
    - { is: [business_opened], people: [hero], comes_of_it: true,
        text: ["{when} {hero:she|he} opened {place}."] }

- id: rags_to_riches
  name: Never again
  stakes: 7
  title: ["{hero} had nothing once"]
  steps:
    - { is: [evicted], people: [hero], any_order: true,
        text: ["{when}, {at_age}, {hero} was turned out of {place}."] }
    - { is: [formed_goal], people: [hero], comes_of_it: true,
        text: ["{when} {hero:she|he} had not forgotten it, and set out to {goal}."] }
    - { is: [reached_goal], people: [hero], after: 1y, caused: true,
        text: ["{hero:she|he} had done it {when}."] }

- id: from_the_shop_floor
  name: A business of their own
  stakes: 5
  title: ["{hero} opened {place} at last"]
  steps:
    - { is: [formed_goal], people: [hero], goals: [run_a_business],
        text: ["{when}, {at_age}, {hero} made up {hero:her|his} mind to {goal}{because}."] }
    - { is: [business_opened], people: [hero], after: 5y, comes_of_it: true,
        text: ["{when} {hero:she|he} opened {place}."] }

- id: one_thing_after_another
  name: One thing after another
  stakes: 6
  title: ["How {hero} lost everything", "A job gone, and then a home, for {hero}"]
  steps:
    - { is: [laid_off], people: [hero],
        text: ["{when}, {hero} lost {hero:her|his} job as {job} at {place}."] }
    - { is: [fell_behind], people: [hero], any_order: true, caused: true, within: 1y, unless: [take_job],
        text: ["{when} {hero:she|he} was behind with the rent."] }
    - { is: [evicted], people: [hero], any_order: true, caused: true, within: 1y, unless: [take_job],
        text: ["The landlord turned {hero:her|him} out of {place} {when}."] }

- id: a_second_calling
  name: A second calling
  stakes: 4
  title: ["{hero} went back to study, and it paid"]
  steps:
    - { is: [went_back_to_study], people: [hero], age: [28, 120],
        text: ["Out of work {when}, {at_age}, {hero} went back to study {course}."] }
    - { is: [graduated], people: [hero], caused: true,
        text: ["{hero:she|he} graduated {when}."] }
    - { is: [promoted], people: [hero], caused: true, sum_from: 5000,
        text: ["{when} {hero:she|he} was {job} at {place}, on {sum} a month."] }

- id: a_wrong_turn
  name: A wrong turn
  stakes: 8
  title: ["How {hero} came to steal"]
  steps:
    - { is: [laid_off, let_go, dismissed, fell_behind, lost_a_gamble], people: [hero], any_order: true,
        text: ["Things went wrong for {hero} {when}."] }
    - { is: [was_burgled], people: [victim, hero], comes_of_it: true,
        text: ["{when} {hero:she|he} broke into the home of a neighbour, {victim}, and took {sum}."] }
    - { is: [was_arrested], people: [hero], comes_of_it: true,
        text: ["The police came for {hero:her|him} {when}."] }

- id: the_family_house
  name: The house that stayed in the family
  stakes: 6
  title: ["{place} came down to {hero}"]
  steps:
    - { is: [bought_home, came_as_owner], people: [elder], any_order: true,
        text: ["{when}, {place} was {elder}'s."] }
    - { is: [inherited_home], people: [hero], child_of: elder, same: place, caused: true, after: 20y,
        text: ["{when} it passed to {elder:her|his} {hero:daughter|son} {hero}."] }

- id: fortune_made_and_lost
  name: A fortune made and lost
  stakes: 7
  title: ["{hero} was rich once"]
  steps:
    - { is: [grew_rich], people: [hero],
        text: ["{when}, {at_age}, {hero} had come to be worth over half a million dollars."] }
    - { is: [lost_a_fortune], people: [hero], after: 1y,
        text: ["{when} more than half of it was gone."] }

- id: priced_out
  name: Priced out
  stakes: 6
  title: ["{hero} could not afford the street where {hero:she|he} was born"]
  steps:
    - { is: [born], people: [hero],
        text: ["{when}, {hero} was born at {place}."] }
    - { is: [rent_was_raised], people: [hero], same: street, after: 18y,
        text: ["{when} {hero:she|he} was living in the same street, at {place}, when the rent went up to {sum}."] }
    - { is: [was_priced_out], people: [hero], caused: true,
        text: ["{when} {hero:she|he} gave up, and took a cheaper home at {place}."] }
