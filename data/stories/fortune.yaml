# Stories of work and money.

- id: rags_to_riches
  name: Rags to riches
  stakes: 9
  title: ["{hero}: from the street to {place}", "{hero} had nothing once"]
  steps:
    - { is: [evicted], people: [hero], any_order: true,
        text: ["{when}, {at_age}, {hero} was turned out of {place}."] }
    - { is: [business_opened, took_over], people: [hero], after: 1y,
        text: ["{when} {hero:she|he} was the owner of {place}."] }
    - { is: [business_grew], same: place, sum_from: 4000, alive: hero,
        unless: [retired, left_town, took_over, inherited_business, business_closed],
        text: ["{when} it was making {sum} a month, and taking on staff."] }

- id: ruin_and_recovery
  name: Ruin and recovery
  stakes: 7
  title: ["{hero} began again", "Bankrupt once, {hero} came back"]
  steps:
    - { is: [business_closed], people: [hero], sum_from: 10000,
        text: ["{hero} went bankrupt {when}, when {place} closed owing {sum}."] }
    - { is: [business_opened], people: [hero], after: 1y, unless: [business_opened],
        text: ["{when} {hero:she|he} tried again, with {place}."] }
    - { is: [business_grew], same: place, sum_from: 3000, alive: hero,
        unless: [retired, left_town, took_over, inherited_business, business_closed],
        text: ["This time it prospered, and {when} was making {sum} a month."] }

- id: family_firm
  name: A family firm
  stakes: 9
  title: ["Three generations at {place}"]
  steps:
    - { is: [business_opened, took_over, inherited_business], people: [elder],
        text: ["{elder} became the owner of {place} {when}."] }
    - { is: [inherited_business, took_over], people: [heir, elder], child_of: elder, same: place,
        text: ["{when} it passed to {elder:her|his} {heir:daughter|son} {heir}."] }
    - { is: [inherited_business, took_over], people: [hero, heir], child_of: heir, same: place,
        text: ["It came to {heir}'s {hero:daughter|son} {hero} {when}."] }

- id: from_the_shop_floor
  name: From the shop floor
  stakes: 4
  title: ["{hero} worked {hero:her|his} way up at {place}"]
  steps:
    - { is: [take_job], people: [hero], age: [18, 24], text: ["{hero} started at {place} {when}, {at_age}, as {job}."] }
    - { is: [took_over], people: [hero], same: place, after: 20y, unless: [take_job, change_job, inherited_business],
        text: ["{when}, {hero:she|he} owned it."] }

- id: one_thing_after_another
  name: One thing after another
  stakes: 6
  title: ["How {hero} lost everything", "A job gone, and then a home, for {hero}"]
  steps:
    - { is: [laid_off], people: [hero], text: ["{when}, {hero} lost {hero:her|his} job as {job} at {place}."] }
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
    - { is: [graduated], people: [hero], caused: true, text: ["{hero:she|he} graduated {when}."] }
    - { is: [promoted], people: [hero], caused: true, sum_from: 5000,
        text: ["{when} {hero:she|he} was {job} at {place}, on {sum} a month."] }

- id: easy_come
  name: Easy come, easy go
  stakes: 7
  title: ["The luck of {hero} ran out"]
  steps:
    - { is: [won_lottery], people: [hero], text: ["{hero} won {sum} in the lottery {when}."] }
    - { is: [fell_behind], people: [hero], any_order: true, within: 30y, sum_from: 300,
        text: ["{when} {hero:she|he} could not find {sum} for the rent."] }
