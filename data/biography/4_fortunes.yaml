- chapter: fortunes
  joined_by: town
  passages:
    - of: [arrived]
      opens: true
      text: ["{they} came to live in {town} in {year}.", "{when} {they} moved to {town}.", "{at_age} {they} came to {town}, to live at {address}."]
      again: ["{when} {they} came back to {town}."]
    - { of: [left_town], opens: true, text: ["{they} left {town} {when}.", "{when} {they} moved away from {town}."] }
    - of: [left_home]
      opens: true
      text: ["{they} left the family home {at_age}."]
      again: ["{at_age}, after another spell under one roof with a parent, {they} moved out again."]

- chapter: fortunes
  joined_by: person
  told: 2
  folded: ["{they} made {count:other friend|other friends} along the way.", "The records know of {count:more friendship|more friendships}."]
  passages:
    - of: [became_friends, befriend]
      opens: true
      text: ["{at_age} {they} found a friend in {kin}.", "{when} {they} became friends with {kin}, whom {self:she|he} had met at {place}."]
      again: &renewed ["{when} {they} renewed {their} friendship with {kin}."]
    - { of: [befriended_colleague], opens: true, again: *renewed, text: ["{when} {they} made a friend of {kin}, a colleague."] }
    - { of: [befriended_neighbour], opens: true, again: *renewed, text: ["{kin}, a neighbour, became a friend {when}."] }
    - { of: [quarrelled], text: ["{they} and {other} fell out {when}.", "A quarrel with {other} ended the friendship {when}."] }
    - &peace { of: [made_peace, forget], closes: true, text: ["{they} and {other} made peace {when}.", "{when} {they} made it up with {other}."] }
    - { of: [mourned], closes: true, text: ["{they} mourned {other} in {year}."] }

- chapter: fortunes
  told: 2
  passages:
    - { of: [lost_sibling], opens: true, text: ["{at_age} {they} lost {kin}.", "{they} mourned {kin} in {year}."] }

- chapter: fortunes
  joined_by: person
  told: 1
  passages:
    - of: [began_a_feud, fall_out_with]
      opens: true
      text: ["{when} {they} and {kin} came to loathe each other.", "{at_age} {they} made an enemy of {kin}."]
    - { of: [fell_out_over_estate], opens: true, always: true, text: ["{when} {they} fell out with {kin} over a will."] }
    - *peace

- chapter: fortunes
  told: 1
  folded: ["{they} fell behind with the rent on {count:other occasion|other occasions}."]
  passages:
    - of: [fell_behind]
      opens: true
      text: ["{when} the household fell behind with the rent at {place}.", "Money ran short {when}, and the rent at {place} went unpaid."]
    - { of: [caught_up], closes: true, caused: true, text: ["The arrears were paid off {when}."] }
    - { of: [evicted], always: true, caused: true, text: ["{when} the household was evicted, over {sum}.", "The landlord turned the household out {when}."] }
    - { of: [lost_home], opens: true, always: true, text: ["{when} {they} had to leave {place}, with nowhere to go."] }
    - { of: [rehoused], closes: true, text: ["{they} had a roof again {when}, at {place}."] }

- chapter: fortunes
  told: 1
  passages:
    - { of: [won_lottery], opens: true, always: true, text: ["{when} {they} won {sum} in the lottery."] }
    - { of: [lost_a_gamble], opens: true, text: ["{at_age} {they} lost {sum} on what was meant to be a sure thing."] }

- chapter: fortunes
  told: 2
  folded: ["{they} was gravely ill on {count:other occasion|other occasions}."]
  passages:
    - { of: [diagnosed, took_a_turn], opens: true, text: ["{at_age} {they} fell gravely ill.", "A grave illness struck {them} {when}."] }
    - &recovery { of: [pulled_through], caused: true, text: ["{they} pulled through.", "{they} was out of danger {when}."] }
    - &frailty { of: [left_frail], closes: true, caused: true, text: ["{their} strength never quite came back."] }

- chapter: fortunes
  told: 2
  passages:
    - { of: [caught_in_a_fire], opens: true, text: ["{at_age} {they} was inside {place} when it caught fire."] }
    - { of: [caught_in_a_collapse], opens: true, text: ["{when} a wall came down round {them} at {place}."] }
    - { of: [caught_in_a_riot], opens: true, text: ["{when} {they} was caught up in a riot."] }
    - { of: [knocked_down], opens: true, always: true, text: ["{at_age} {they} was knocked down by a taxi."] }
    - { of: [run_over], opens: true, always: true, text: ["{when} {they} was run over by a taxi."] }
    - { of: [was_hurt], caused: true, text: ["{they} had to be carried out."] }
    - { of: [fought_for_life], caused: true, text: ["For a time {their} life was in the balance."] }
    - *recovery
    - *frailty

- chapter: fortunes
  told: 2
  passages:
    - { of: [was_burgled, lost_to_a_thief], for: subject, opens: true, text: ["{when} {they} lost {sum} to a thief, {other}."] }

- chapter: fortunes
  told: 2
  passages:
    - { of: [was_burgled, lost_to_a_thief], for: other, opens: true, text: ["{at_age} {they} stole {sum} from {other}."] }
    - { of: [was_behind_it], opens: true, always: true, text: ["{when} {they} was named as the one behind the {trouble} at {place}."] }
    - { of: [was_arrested], closes: true, text: ["The police caught up with {them} {when}."] }

- chapter: fortunes
  passages:
    - { of: [lost_parent], opens: true, text: ["{they} lost {kin} {at_age}.", "{kin} died in {year}."] }
