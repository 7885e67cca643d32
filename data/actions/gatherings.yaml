# What people do together at a set place and hour. The host's name follows `doing`.

# One cooks, and then everyone at home sits down.
- { id: cook_for_the_family, doing: cooking for the family, minutes: 35, hours: [16, 21], uses: [stove], pose: busy, when: [age >= 14, household_size >= 2, powered],
    if: [food], appeal: 12, mess: 4, practises: knife_work, eases: { fun: 6 }, serves: family_meal }
- { id: family_meal, label: family meal, doing: at the family meal, at: [], minutes: 40, uses: [table], pose: sit, when: [age >= 3], eats: true, mess: 1,
    eases: { hunger: 68, company: 34, fun: 10 }, warms: 0.06, leaves: { label: a family meal, by: 5 } }

- { id: dinner_date, label: go out to dinner together, doing: at dinner with, minutes: 100, hours: [9, 21], uses: [guest_table, booth], pose: sit, when: [age >= 18, not single, not strained],
    if: [unburdened], comes_to_mind: seldom, appeal: 20, eases: { hunger: 80, company: 60, fun: 35 }, buys: { good: meals, least: 26, share: 0.4 }, warms: 0.2,
    gathering: { of_a_couple: true, begins: [19, 18, 12], asks: 5, sparks: 0.2 }, leaves: { label: a date, by: 9 } }
- { id: walk_out, label: go for a walk together, doing: walking with, visits: gardens, weather: [fair], minutes: 80, hours: [9, 21], when: [age >= 18, not single, not strained],
    comes_to_mind: hardly_ever, appeal: 20, eases: { company: 55, fun: 35 }, warms: 0.15,
    gathering: { of_a_couple: true, begins: [15, 11, 18], asks: 5, sparks: 0.1 }, leaves: { label: a walk together, by: 6 } }

- { id: picnic, label: take the family on a picnic, doing: on a family picnic, visits: gardens, weather: [fair], minutes: 110, hours: [9, 21], pose: sit,
    when: [age >= 18, household_size >= 3, not strained], comes_to_mind: hardly_ever, appeal: 14, eases: { company: 55, fun: 45 }, warms: 0.15,
    gathering: { guests: [household], begins: [12, 15], prefers_weekends: true, doing: on a picnic with, asks: 0 }, leaves: { label: a picnic, by: 8 } }

- { id: throw_a_party, doing: giving a party, at: [home], minutes: 170, hours: [9, 21], pose: lively, when: [age >= 18, housed, not grieving, not ill],
    comes_to_mind: seldom, appeal: 6, suits: { sociability: 0.9 }, mess: 12, eases: { company: 70, fun: 70, hunger: 25, bladder: 30 }, warms: 0.15,
    gathering: { guests: [household, partner, friends], begins: [19, 15], days_of_notice: 2, prefers_weekends: true, doing: at a party given by, asks: 10 },
    leaves: { label: a party, by: 8 } }

# It has no appeal, so it is held only for the event that names it.
- { id: wedding, label: wedding, doing: getting married to, visits: gardens, minutes: 150, pose: lively, warms: 0.2, eases: { company: 70, fun: 70 },
    gathering: { of_a_couple: true, guests: [kin, household, friends], begins: [14, 11, 17, 19, 9], days_of_notice: 7, prefers_weekends: true, doing: at the wedding of,
      sparks: 0.3 }, leaves: { label: a wedding, by: 12 } }

# These too have no appeal. Each is held upon a moment of someone's life, and the name of whoever it honours follows the gathering's `doing`.
- { id: birthday_party, label: birthday party, doing: celebrating a birthday, at: [home], minutes: 120, pose: lively, when: [age >= 16, housed], mess: 6, warms: 0.12, eases: { company: 60, fun: 55 },
    gathering: { held_upon: [birthday], at_ages: [1, 6, 10, 16, 21, 30, 40, 50, 60, 70, 80, 90, 100], guests: [household, partner, kin, friends], begins: [18, 15, 11],
      doing: at the birthday party of, asks: 0 }, leaves: { label: a birthday party, by: 8 } }
- { id: welcome_the_baby, label: welcome for a baby, doing: showing off the baby, at: [home], minutes: 90, when: [age >= 16, housed], mess: 4, warms: 0.12, eases: { company: 50, fun: 30 },
    gathering: { held_upon: [child_born], guests: [household, partner, kin, friends], begins: [15, 18, 11], days_of_notice: 3, doing: welcoming, asks: 0 },
    leaves: { label: a welcome party, by: 8 } }
- { id: graduation_party, label: graduation party, doing: celebrating a degree, visits: gardens, minutes: 120, pose: lively, when: [age >= 16], warms: 0.12, eases: { company: 60, fun: 55 },
    gathering: { held_upon: [graduated], guests: [household, partner, kin, friends], begins: [15, 11, 18], days_of_notice: 1, prefers_weekends: true,
      doing: at the graduation party of, asks: 0 }, leaves: { label: a graduation party, by: 8 } }
- { id: street_party, label: party for the town, doing: celebrating the town, at: [home], minutes: 120, pose: lively, when: [age >= 16, housed], mess: 4, warms: 0.12, eases: { company: 60, fun: 60 },
    gathering: { held_upon: [marked_a_milestone], guests: [household, partner, kin, friends], begins: [18, 15, 11], days_of_notice: 1,
      doing: celebrating the town with, asks: 0 }, leaves: { label: a party for the town, by: 8 } }
- { id: funeral, label: funeral, doing: at a funeral, visits: cemetery, minutes: 75, when: [age >= 18], warms: 0.1,
    gathering: { held_upon: [spouse_died, sweetheart_died, parent_died, last_parent_died, child_died, foster_kin_died, friend_died, sibling_died, grandchild_died,
      grandparent_died, housemate_died], guests: [household], begins: [11, 14, 16], days_of_notice: 3, prefers_weekends: true, doing: at the funeral of },
    leaves: { label: a funeral, by: -4 } }
