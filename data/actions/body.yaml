# Sleeping, eating and washing. docs/modding.md explains each field.
- { id: sleep, label: go to bed, doing: asleep, minutes: 480, uses: [bed, single_bed], pose: lie, asleep: true, if: [bedtime], when: [age >= 2],
    appeal: 50, eases: { energy: 110 } }
- { id: sleep_in_cot, label: go down for the night, doing: asleep, minutes: 480, uses: [cot, single_bed, bed], pose: lie, asleep: true, if: [bedtime],
    when: [age < 2], appeal: 50, eases: { energy: 110, bladder: 30 } }
- { id: sleep_on_the_sofa, doing: asleep on the sofa, minutes: 480, uses: [sofa], pose: lie, asleep: true, if: [bedtime], when: [age >= 2],
    appeal: 47, eases: { energy: 95 }, leaves: { label: a night on the sofa, by: -5 } }
- { id: sleep_rough, label: sleep on the ground, doing: sleeping on the ground, minutes: 480, pose: lie, asleep: true, if: [bedtime],
    appeal: 44, eases: { energy: 70, hygiene: -15 }, leaves: { label: a night without a bed, by: -10 } }
- { id: nap, label: take a nap, doing: napping, minutes: 60, uses: [sofa, bed, single_bed, cot], pose: lie, asleep: true, eases: { energy: 25 } }
- { id: afternoon_nap, label: have an afternoon sleep, doing: having an afternoon sleep, minutes: 100, hours: [12, 15], uses: [cot, single_bed, bed], pose: lie,
    asleep: true, when: [age < 4], comes_to_mind: often, appeal: 25, eases: { energy: 15, bladder: 15 } }
- { id: doze, label: doze off, doing: dozing, minutes: 40, hours: [13, 16], uses: [armchair, sofa], pose: sit, asleep: true, when: [age >= 68],
    comes_to_mind: sometimes, appeal: 14, eases: { energy: 8 } }
- { id: stay_in_bed, doing: resting in bed, minutes: 150, uses: [bed, single_bed], pose: lie, when: [ill], appeal: 22, eases: { energy: 8, fun: 8 } }
- { id: convalesce, doing: lying ill in bed, minutes: 180, uses: [bed, single_bed], pose: lie, when: [gravely_ill], appeal: 26, eases: { energy: 8, fun: 8 } }
- { id: lie_in, label: rest, doing: resting in childbed, minutes: 120, uses: [bed, single_bed], pose: lie, when: [lying_in], if: [food], appeal: 28,
    eases: { energy: 10, fun: 15, company: 8 } }

- { id: have_breakfast, doing: having breakfast, minutes: 20, hours: [3, 11], uses: [table], pose: sit, when: [age >= 3], eats: true, mess: 1,
    eases: { hunger: 42 } }
- { id: fry_eggs, doing: frying eggs, minutes: 25, hours: [5, 11], uses: [stove], pose: busy, when: [age >= 14, powered], eats: true, mess: 3,
    comes_to_mind: sometimes, practises: food_hygiene, eases: { hunger: 48, fun: 6 } }
- { id: make_a_sandwich, doing: making a sandwich, minutes: 25, hours: [11, 15], uses: [counter, table], pose: busy, when: [age >= 7], eats: true, mess: 1,
    eases: { hunger: 42 } }
- { id: cook_a_meal, doing: cooking a meal, minutes: 50, hours: [16, 22], uses: [stove], pose: busy, when: [age >= 14, powered], eats: true, mess: 4,
    practises: knife_work, eases: { hunger: 65, fun: 8 }, leaves: { label: a hot meal, by: 4 } }
- { id: try_a_recipe, doing: trying a new recipe, minutes: 75, hours: [16, 21], uses: [stove], carrying: recipes, pose: busy, when: [age >= 14, powered], eats: true, mess: 6,
    comes_to_mind: sometimes, practises: stocks_and_soups, suits: { daring: 0.3 }, eases: { hunger: 70, fun: 25 }, leaves: { label: a fine dinner, by: 7 } }
- { id: have_supper, doing: having supper, minutes: 30, hours: [18, 22], uses: [table], pose: sit, when: [age >= 3, age < 14], eats: true, mess: 2,
    eases: { hunger: 55, company: 5 } }
- { id: raid_the_fridge, doing: raiding the fridge, minutes: 10, uses: [fridge, larder], when: [age >= 7], eats: true, eases: { hunger: 26 } }
- { id: eat_from_a_tin, doing: eating from a tin, minutes: 15, when: [age >= 3], eats: true, eases: { hunger: 22, fun: -3 } }
- { id: eat_packed_lunch, label: eat a packed meal, doing: eating a packed meal, at: [work], minutes: 18, pose: sit, eats: true, eases: { hunger: 45 } }
- { id: take_a_food_parcel, doing: eating from a food parcel, minutes: 40, hours: [11, 19], if: [larder_bare], comes_to_mind: often, pose: sit,
    eases: { hunger: 34 }, leaves: { label: living on charity, by: -8 } }
- { id: make_tea, doing: making tea, minutes: 20, uses: [counter, stove], when: [age >= 14], comes_to_mind: rarely, appeal: 9, eases: { energy: 4, fun: 6, bladder: -8 } }

- { id: use_the_toilet, doing: on the toilet, at: [home, work, out], minutes: 5, uses: [toilet], pose: sit, when: [age >= 3], eases: { bladder: 130 } }
- { id: need_changing, label: have a nappy changed, doing: having a nappy changed, minutes: 5, when: [age < 3], pose: lie, eases: { bladder: 130, hygiene: -6 } }
- { id: find_a_public_toilet, doing: looking for a public toilet, minutes: 20, when: [age >= 3], eases: { bladder: 130, hygiene: -2, fun: -8 },
    leaves: { label: having no toilet, by: -8 } }
- { id: have_a_wash, label: wash, doing: washing, minutes: 15, uses: [washing], pose: busy, when: [age >= 7, not no_water], mess: 1, eases: { hygiene: 100 } }
- { id: have_a_long_soak, doing: having a long soak, minutes: 40, hours: [17, 24], uses: [washing], pose: busy, when: [age >= 14, not no_water], comes_to_mind: sometimes,
    eases: { hygiene: 110, fun: 15 }, leaves: { label: a long soak, by: 5 } }
- { id: freshen_up, doing: freshening up, minutes: 8, uses: [basin, sink, dressing_table], pose: busy, when: [age >= 7], eases: { hygiene: 25 } }
