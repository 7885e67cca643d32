- chapter: love
  joined_by: person
  told: 2
  must_recur: true
  folded: ["At one time or another, while single, {they} had {count:other sweetheart|other sweethearts}."]
  passages:
    - of: [lost_heart]
      for: subject
      opens: true
      text: ["{at_age} {they} fell for {other}, who did not feel the same.", "{when} {they} lost {their} heart to {other}, who was not interested."]
      again: ["{when} {they} was pining for {other} again.", "By {year} {they} had still not got over {other}."]
    - { of: [was_turned_down], for: subject, text: ["When {self:she|he} spoke up, {self:she|he} was turned down.", "Saying so did no good."] }
    - of: [began_courting, court]
      text:
        - "{they} had got to know {other} at {place}, and in {year} began seeing {other:her|him}."
        - "{at_age} {they} took up with {other}."
        - "{when} {they} began seeing {other}."
      preferred: ["After {apart_for} apart, {they} and {other} got back together in {year}."]
      again: ["{when} {they} began seeing {other}, despite what had gone before."]
    - { of: [got_engaged], text: [] }
    - { of: [refused_to_marry], for: subject, explained: true, text: ["{when} {they} refused to marry {other}."] }
    - { of: [refused_to_marry], for: other, explained: true, text: ["{when} {they} proposed, but {other} refused."] }
    - { of: [stopped_trying], text: [] }
    - { of: [had_twins], text: [] }
    - of: [married, marry]
      always: true
      text: ["{they} married {other} {when}.", "{when}, {they} and {other} were married.", "{they} married {other} in {year}, {at_age}."]
      preferred: ["In {year}, {divorced_for} after their divorce, {they} and {other} married each other again."]
      again: ["{they} and {other} found their way back to each other, and married in {year}."]
    - of: [born]
      for: other
      always: true
      gathered: true
      text: ["{they} and {third} had a {other:daughter|son}, {list}.", "With {third} {they} had a child, {list}."]
      many: ["{they} and {third} had {count:child|children}: {list}.", "With {third} {they} had {count:child|children}: {list}."]
      again: ["{they} and {third} also had {list}."]
    - { of: [was_found_out], for: subject, always: true, explains_the_rest: true, text: ["{when} {other} found out about {their} affair with {third}."] }
    - { of: [was_found_out], for: second, always: true, explains_the_rest: true, text: ["{when} {they} found out that {other} was having an affair."] }
    - { of: [was_found_out], for: other, text: [] }
    - { of: [became_a_carer], for: subject, caused: true, text: ["From {year} {they} nursed {other}."] }
    - { of: [became_a_carer], for: other, caused: true, text: ["From {year} {other} looked after {them}."] }
    - of: [made_up]
      must_stand: 2
      text: ["The couple came through a bad patch in {year}.", "For a time the couple quarrelled, but in {year} they patched things up."]
      many: ["The couple came through more than one bad patch."]
    - { of: [broke_up, break_up], explained: true, for: subject, closes: true, text: ["{they} broke it off {when}.", "{when} {they} left {other}."] }
    - { of: [broke_up, break_up], explained: true, for: other, closes: true, text: ["{other} ended it {when}.", "{when} {other} left {them}."] }
    - { of: [mourned], closes: true, text: ["{other} died in {year}."] }
    - { of: [parted_by_distance], closes: true, text: ["A move away parted them {when}."] }
    - { of: [divorced, divorce], explained: true, closes: true, always: true, text: ["{they} and {other} divorced {when}.", "The marriage ended in divorce in {year}."] }
    - { of: [widowed], closes: true, always: true, text: ["{they} was widowed in {year}, {at_age}.", "{other} died in {year}, leaving {them} a {self:widow|widower}."] }
    - { of: [died, die], for: other, closes: true, always: true, text: ["{other} died in {year}."] }

- chapter: love
  told: 2
  passages:
    # An affair is told with the marriage in which it came out. One that never did stays a secret.
    - { of: [began_an_affair], text: [] }

- chapter: fortunes
  passages:
    - { of: [taken_in], for: other, text: ["{when} {kin} came to live with {them}."] }

- chapter: fortunes
  passages:
    - { of: [fostered], for: other, opens: true, text: ["{when} {they} became the guardian of {other}."] }
    - { of: [lost_child], opens: true, text: ["{they} lost {kin} in {year}.", "In {year} {they} had to bury {kin}."] }
    - { of: [lost_grandchild], opens: true, text: ["{they} outlived {kin}, who died in {year}."] }
    - { of: [became_grandparent], opens: true, text: ["{they} became a {self:grandmother|grandfather} {at_age}, with the birth of {other}."] }
