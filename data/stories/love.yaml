# Stories of love. Each step comes of the one before. docs/modding.md explains each field.

- id: love_triangle
  name: A love triangle
  stakes: 8
  title: ["{lover} came between {hero} and {spouse}"]
  steps:
    - { is: [began_an_affair], people: [hero, lover], any_order: true,
        text: ["{when}, {hero} and {lover} began an affair."] }
    - { is: [was_found_out], people: [hero, spouse, lover], comes_of_it: true,
        text: ["{when}, {spouse} found out."] }
    - { is: [divorce, break_up], people: [hero, spouse], any_order: true, comes_of_it: true,
        text: ["{when} it was over between {hero} and {spouse}{because}."] }

- id: unrequited_love
  name: Unrequited love
  stakes: 3
  title: ["{hero} loved {beloved} in vain", "The one that {hero} could not have"]
  steps:
    - { is: [lost_heart], people: [hero, beloved],
        text: ["{when}, {at_age}, {hero} fell for {beloved}, who did not feel the same."] }
    - { is: [was_turned_down], people: [hero, beloved], comes_of_it: true,
        text: ["{hero} spoke up {when}, and was turned down."] }
    - { is: [formed_goal], people: [hero], goals: [get_fit, get_out_of_town], comes_of_it: true,
        text: ["Still heartbroken {when}, {hero:she|he} made up {hero:her|his} mind to {goal}."] }

- id: won_over
  name: Love at last
  stakes: 7
  title: ["{beloved} came back to {hero}"]
  steps:
    - { is: [break_up, divorce], people: [beloved, hero],
        text: ["{when}, {beloved} left {hero}{because}."] }
    - { is: [formed_goal], people: [hero, beloved], goals: [win_back], comes_of_it: true,
        text: ["{hero} made up {hero:her|his} mind to {goal}."] }
    - { is: [reached_goal], people: [hero, beloved], goals: [win_back], caused: true,
        text: ["{when} they were together again."] }

- id: late_love
  name: Love late in life
  stakes: 5
  title: ["{hero} found love again"]
  steps:
    - { is: [widowed], people: [hero, first],
        text: ["{when}, {hero} lost {hero:her|his} {first:wife|husband}, {first}."] }
    - { is: [formed_goal], people: [hero], goals: [find_love], comes_of_it: true,
        text: ["{when} {hero:she|he} made up {hero:her|his} mind not to stay alone."] }
    - { is: [reached_goal], people: [hero], goals: [find_love], caused: true,
        text: ["{when}, {at_age}, {hero:she|he} had found someone."] }

- id: together_to_the_end
  name: Together to the end
  stakes: 8
  title: ["{hero} did not long outlive {spouse}"]
  steps:
    - { is: [die], people: [spouse],
        text: ["{when}, {spouse} died, {at_age}."] }
    - { is: [widowed], people: [hero, spouse], comes_of_it: true,
        text: ["{hero} was left to grieve."] }
    - { is: [die], people: [hero], within: 1y, comes_of_it: true,
        text: ["{when}, worn down by it, {hero:she|he} died too."] }

- id: money_came_between_them
  name: When money went out of the door
  stakes: 8
  title: ["A lost job cost {hero} a marriage"]
  steps:
    - { is: [laid_off, let_go, dismissed], people: [hero],
        text: ["{when}, {hero} lost {hero:her|his} job as {job} at {place}."] }
    - { is: [fought_over_money], people: [hero, spouse], any_order: true, comes_of_it: true,
        text: ["{when}, {hero:she|he} and {spouse} were fighting over money."] }
    - { is: [divorce], people: [hero, spouse], any_order: true, comes_of_it: true,
        text: ["They divorced {when}."] }

- id: a_marriage_saved
  name: A marriage saved
  stakes: 4
  title: ["{hero} would not give up on {spouse}"]
  steps:
    - { is: [grew_apart, was_found_out], people: [hero, spouse], any_order: true,
        text: ["{when}, the marriage of {hero} and {spouse} was in trouble."] }
    - { is: [formed_goal], people: [hero, spouse], goals: [save_the_marriage], comes_of_it: true,
        text: ["{hero} was set on saving it{because}."] }
    - { is: [reached_goal], people: [hero, spouse], goals: [save_the_marriage], after: 1y, caused: true,
        text: ["{when} they had made it up."] }

- id: a_child_at_last
  name: A child at last
  stakes: 5
  title: ["A long wait for {hero}"]
  steps:
    - { is: [formed_goal], people: [hero], goals: [start_a_family],
        text: ["{when}, {at_age}, {hero} set {hero:her|his} heart on a child{because}."] }
    - { is: [reached_goal], people: [hero], goals: [start_a_family], after: 8y, caused: true,
        text: ["{when}, {at_age}, {hero:she|he} was a {hero:mother|father}."] }
