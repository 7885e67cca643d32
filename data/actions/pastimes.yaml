# What people do for fun at home, or on a break.
- { id: watch_television, doing: watching television, minutes: 120, uses: [television], when: [age >= 3, powered], comes_to_mind: often, appeal: 4, pose: sit,
    eases: { fun: 34 }, suits: { ambition: -0.3 } }
- { id: put_feet_up, label: sit back, doing: sitting back, minutes: 85, uses: [sofa, armchair, chair], when: [age >= 7], appeal: 2, pose: sit, eases: { fun: 8, energy: 2 } }
- { id: sit_by_the_fire, doing: sitting by the fire, minutes: 80, hours: [17, 24], uses: [fire], when: [age >= 12], comes_to_mind: sometimes, appeal: 6, pose: sit,
    eases: { fun: 26 }, leaves: { label: an evening by the fire, by: 4 } }
- { id: browse_the_shelves, label: read, doing: reading, minutes: 100, uses: [bookcase], when: [age >= 8], comes_to_mind: sometimes, appeal: 5, pose: sit,
    eases: { fun: 32 }, practises: reading, suits: { sociability: -0.4 } }
- { id: read_own_book, label: read a book, doing: deep in a book, at: [home, work], minutes: 100, carrying: novel, when: [age >= 10], comes_to_mind: rarely, appeal: 9,
    pose: sit, eases: { fun: 38 }, suits: { sociability: -0.4 } }
- { id: watch_the_weather, doing: watching the weather from the window, weather: [rain, snow, fog], minutes: 45, hours: [8, 20], when: [age >= 4], comes_to_mind: sometimes,
    appeal: 6, eases: { fun: 22 }, suits: { sociability: -0.3 } }
- { id: play_records, doing: playing records, minutes: 70, uses: [records], when: [age >= 10], comes_to_mind: sometimes, appeal: 5, pose: sit, eases: { fun: 30 } }
- { id: dance, doing: dancing, minutes: 30, uses: [records], when: [age >= 4, age < 75], comes_to_mind: rarely, appeal: 9, pose: lively,
    eases: { fun: 35, hygiene: -6 }, suits: { daring: 0.5 } }
- { id: play_the_piano, doing: playing the piano, minutes: 60, hours: [8, 22], uses: [piano], when: [age >= 7], comes_to_mind: sometimes, appeal: 5, pose: busy,
    eases: { fun: 32 }, practises: music, suits: { ambition: 0.4 } }
- { id: make_music, doing: making music, minutes: 70, hours: [9, 22], carrying: instrument, when: [age >= 10], comes_to_mind: rarely, appeal: 9, pose: busy,
    eases: { fun: 36 }, practises: music }
- { id: listen_to_the_radio, doing: listening to the radio, minutes: 100, carrying: radio, when: [age >= 12], comes_to_mind: sometimes, appeal: 4, pose: sit,
    eases: { fun: 28, company: 6 } }
- { id: watch_the_fish, doing: watching the fish, minutes: 25, uses: [fish], when: [age >= 2], comes_to_mind: rarely, appeal: 8, eases: { fun: 15 }, suits: { temper: -0.5 } }
- { id: paint_a_picture, doing: painting a picture, minutes: 120, hours: [8, 20], uses: [easel], when: [age >= 10], comes_to_mind: sometimes, appeal: 6, pose: busy,
    eases: { fun: 45 }, practises: drawing, mess: 3, leaves: { label: having made something, by: 5 } }
- { id: sketch, doing: sketching, minutes: 70, carrying: sketchbook, when: [age >= 6], comes_to_mind: rarely, appeal: 8, pose: sit, eases: { fun: 30 }, practises: drawing }
- { id: sew, doing: sewing, minutes: 100, uses: [sewing], when: [age >= 14], comes_to_mind: sometimes, appeal: 5, pose: busy, eases: { fun: 34 }, practises: mending_cloth }
- { id: knit, doing: knitting, minutes: 100, carrying: knitting, when: [age >= 14], comes_to_mind: rarely, appeal: 9, pose: sit, eases: { fun: 32 },
    practises: dexterity, suits: { daring: -0.6 } }
- { id: keep_a_diary, label: write a diary, doing: writing a diary, minutes: 30, hours: [19, 24], carrying: diary, when: [age >= 11], comes_to_mind: sometimes, appeal: 8, pose: sit,
    eases: { fun: 14, company: 6 }, practises: writing }
- { id: do_a_puzzle, doing: doing a puzzle, minutes: 90, carrying: puzzle, when: [age >= 8], comes_to_mind: rarely, appeal: 8, pose: sit, eases: { fun: 32 },
    practises: reasoning, suits: { temper: -0.5 } }
- { id: play_on_the_computer, doing: playing on the computer, minutes: 120, carrying: computer, when: [age >= 9, housed, powered], comes_to_mind: sometimes, appeal: 6, pose: sit,
    eases: { fun: 45 }, practises: computing, suits: { sociability: -0.4 } }
- { id: write_letters, doing: writing letters, minutes: 60, uses: [desk], when: [age >= 14], comes_to_mind: sometimes, pose: sit, eases: { company: 22, fun: 10 }, practises: writing }
- { id: pore_over_the_globe, doing: poring over the globe, minutes: 30, uses: [globe], when: [age >= 6], comes_to_mind: rarely, appeal: 8, eases: { fun: 18 },
    practises: geography, suits: { daring: 0.6 } }
- { id: telephone, label: telephone someone, doing: on the telephone, minutes: 40, hours: [9, 22], when: [age >= 13], comes_to_mind: sometimes, eases: { company: 22 } }
- { id: tend_the_window_box, doing: tending the window box, minutes: 60, hours: [8, 19], carrying: trowel, when: [age >= 12, housed], comes_to_mind: rarely, appeal: 8, pose: busy,
    eases: { fun: 28, hygiene: -5 }, practises: plant_knowledge }
- { id: arrange_flowers, doing: arranging flowers, minutes: 15, carrying: bouquet, when: [age >= 12], comes_to_mind: rarely, appeal: 14, pose: busy, eases: { fun: 12 },
    leaves: { label: fresh flowers, by: 5 } }
- { id: do_exercises, doing: doing exercises, minutes: 35, hours: [6, 21], when: [fit], comes_to_mind: sometimes, appeal: 12, pose: lively,
    eases: { fun: 18, hygiene: -18 }, practises: fitness }
- { id: play_with_toys, doing: playing with toys, minutes: 90, uses: [toys], when: [age < 11], comes_to_mind: often, appeal: 7, pose: lively, eases: { fun: 45 }, mess: 2 }
- { id: play_with_own_toy, label: play with a favourite toy, doing: playing with a favourite toy, minutes: 80, carrying: toy, when: [age < 9], comes_to_mind: sometimes, appeal: 8,
    pose: sit, eases: { fun: 40, company: 6 } }
- { id: make_believe, label: play make-believe, doing: playing make-believe, minutes: 80, when: [age >= 2, age < 11], appeal: 3, pose: lively, eases: { fun: 24 } }
- { id: gurgle, doing: gurgling at the world, minutes: 90, when: [age < 2], appeal: 3, pose: sit, eases: { fun: 24, company: 5 } }
- { id: take_a_break, doing: taking a break, at: [work], minutes: 30, appeal: 2, pose: sit, eases: { fun: 8, energy: 2 } }
- { id: watch_the_world_go_by, doing: watching the world go by, minutes: 90, when: [not housed], appeal: 3, pose: sit, eases: { fun: 10 } }
