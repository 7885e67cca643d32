# Keeping house.
- { id: wash_up, doing: washing up, minutes: 25, uses: [sink], pose: busy, when: [age >= 12, not no_water], if: [untidy], mess: -30, comes_to_mind: often,
    appeal: 16, suits: { ambition: 0.4 } }
- { id: load_the_dishwasher, doing: loading the dishwasher, minutes: 10, uses: [dishwasher], pose: busy, when: [age >= 10, not no_water], if: [untidy], mess: -35,
    comes_to_mind: often, appeal: 22 }
- { id: clean_the_house, doing: cleaning the house, minutes: 70, hours: [8, 21], pose: busy, when: [age >= 16, housed], if: [untidy], mess: -70,
    comes_to_mind: sometimes, appeal: 22, practises: mopping_and_dusting, suits: { ambition: 0.4, daring: -0.3 }, eases: { hygiene: -6 } }
- { id: do_the_laundry, doing: doing the laundry, minutes: 35, hours: [7, 21], uses: [washing_machine, laundry_basket], pose: busy, when: [age >= 16, not no_water], mess: -20,
    comes_to_mind: seldom, appeal: 22, practises: laundering }
- { id: take_out_the_rubbish, doing: taking out the rubbish, minutes: 8, uses: [bin], pose: busy, when: [age >= 10], mess: -8, comes_to_mind: seldom, appeal: 18 }
- { id: water_the_plants, doing: watering the plants, minutes: 10, hours: [7, 20], uses: [plant], pose: busy, when: [age >= 10], comes_to_mind: seldom,
    appeal: 14, eases: { fun: 5 } }
- { id: wind_the_clock, doing: winding the clock, minutes: 5, uses: [clock], pose: busy, when: [age >= 16], comes_to_mind: seldom, appeal: 14 }
- { id: clear_out_a_cupboard, doing: clearing out a cupboard, minutes: 60, hours: [9, 20], uses: [wardrobe, drawers, dresser], pose: busy, when: [age >= 12],
    clears_out: true, mess: -10, comes_to_mind: seldom, appeal: 9 }
- { id: mend_things, doing: mending things, minutes: 70, hours: [9, 20], carrying: toolbox, pose: busy, when: [age >= 16, housed], comes_to_mind: rarely,
    practises: hand_tools, appeal: 9, eases: { fun: 22 }, mess: -10 }
- { id: look_for_work, doing: going through the job notices, minutes: 80, hours: [9, 17], uses: [desk, table], pose: sit, when: [in_labour_force, not employed],
    comes_to_mind: sometimes, appeal: 20, suits: { ambition: 0.6 }, practises: letter_writing }
- { id: study, doing: studying, minutes: 90, hours: [9, 22], uses: [desk, table], pose: sit, when: [studying], comes_to_mind: sometimes, appeal: 22,
    suits: { ambition: 0.6 }, practises: reasoning }
- { id: do_homework, doing: doing homework, minutes: 45, hours: [15, 20], uses: [desk, table], pose: sit, when: [age >= 8, age < 18], comes_to_mind: sometimes,
    appeal: 22, suits: { ambition: 0.7 } }
