# Going out for the pleasure of it. Venues are where strangers meet.
- { id: go_for_coffee, doing: having coffee, minutes: 55, hours: [8, 19], uses: [guest_table, booth], pose: sit, when: [age >= 14], comes_to_mind: rarely, appeal: 16,
    eases: { fun: 22, company: 10, hunger: 10 }, suits: { sociability: 0.3 }, buys: { good: coffee, least: 7, share: 0.35 } }
- { id: eat_out, doing: eating out, minutes: 85, hours: [12, 21], uses: [guest_table, booth], pose: sit, when: [age >= 16], comes_to_mind: rarely, appeal: 8,
    eases: { hunger: 80, fun: 30, company: 10 }, buys: { good: meals, least: 26, share: 0.6 }, leaves: { label: a meal out, by: 7 } }
- { id: get_a_takeaway, doing: eating a takeaway, minutes: 25, hours: [11, 23], uses: [fryer], when: [age >= 13], comes_to_mind: sometimes, appeal: 25,
    eases: { hunger: 65, fun: 20 }, buys: { good: takeaways, least: 12, share: 0.55 } }
- { id: go_for_a_drink, doing: having a drink, minutes: 95, hours: [17, 23], uses: [bar, booth], when: [age >= 18], if: [unburdened], comes_to_mind: sometimes, appeal: 14,
    eases: { fun: 40, company: 6, bladder: -10 }, suits: { sociability: 0.5, daring: 0.2 }, buys: { good: drinks, least: 10, share: 0.35 }, leaves: { label: a night out, by: 6 } }
- { id: see_a_film, doing: watching a film, minutes: 125, hours: [13, 22], uses: [cinema_seats], pose: sit, when: [age >= 12], if: [unburdened], comes_to_mind: rarely, appeal: 16,
    eases: { fun: 65 }, buys: { good: films, least: 14, share: 0.7 }, leaves: { label: a good film, by: 6 } }
- { id: work_out, doing: working out, minutes: 60, hours: [6, 21], uses: [treadmill, weights, mat], pose: lively, when: [age >= 15, age < 80], if: [unburdened], comes_to_mind: rarely,
    appeal: 18, eases: { fun: 28, hygiene: -20 }, practises: fitness, suits: { ambition: 0.4 }, buys: { good: exercise, least: 9, share: 0.6 } }
- { id: walk_in_the_park, doing: walking, visits: gardens, weather: [fair], minutes: 70, hours: [7, 21], when: [age >= 11], comes_to_mind: rarely, appeal: 9, eases: { fun: 30 },
    leaves: { label: fresh air, by: 4 } }
- { id: stroll_in_the_park, doing: strolling, at: [home], in_the_park: true, weather: [fair], minutes: 50, hours: [7, 21], when: [age >= 9, parks >= 40, not ill, not gravely_ill, not injured, not broken_hip],
    comes_to_mind: sometimes, appeal: 10, eases: { fun: 32, company: 4 }, leaves: { label: a stroll in the park, by: 5 } }
- { id: go_for_a_run, doing: running, visits: gardens, weather: [fair], minutes: 40, hours: [6, 20], carrying: trainers, pose: lively, when: [age >= 14, age < 70], if: [unburdened], comes_to_mind: rarely,
    appeal: 10, eases: { fun: 28, hygiene: -20 }, practises: fitness, suits: { ambition: 0.5 } }
- { id: kick_a_ball_about, doing: kicking a ball about, visits: gardens, weather: [fair], minutes: 70, hours: [9, 20], carrying: ball, pose: lively, when: [age >= 8, age < 35], comes_to_mind: rarely,
    appeal: 12, eases: { fun: 45, hygiene: -12 }, practises: fitness }
- { id: take_photographs, doing: taking photographs, visits: gardens, weather: [fair, snow, fog], minutes: 70, hours: [8, 19], carrying: camera, when: [age >= 12], comes_to_mind: seldom, appeal: 16, eases: { fun: 38 } }
- { id: go_sledging, doing: sledging, visits: gardens, weather: [snow], minutes: 70, hours: [9, 17], pose: lively, when: [age >= 7, age < 45], comes_to_mind: sometimes, appeal: 22,
    eases: { fun: 55 }, suits: { daring: 0.4 }, leaves: { label: a day in the snow, by: 6 } }
- { id: go_to_the_library, doing: reading, visits: library, minutes: 80, hours: [9, 20], uses: [books], when: [age >= 10], comes_to_mind: seldom, appeal: 16, eases: { fun: 32 },
    practises: reading, suits: { sociability: -0.3, ambition: 0.3 } }
- { id: visit_the_grave, doing: standing by a grave, visits: cemetery, minutes: 30, hours: [9, 18], when: [grieving, age >= 14], comes_to_mind: rarely, appeal: 28,
    leaves: { label: having paid respects, by: 8 } }

- { id: call_on, label: call on, doing: calling on, at: [friends], minutes: 75, hours: [9, 21], when: [age >= 10], comes_to_mind: sometimes, pose: sit,
    eases: { company: 45, fun: 22 }, suits: { sociability: 0.5 }, meeting: { with: anyone, doing: having a visit from, asks: -15, warms: 0.16, eases: { company: 35, fun: 12 } },
    leaves: { label: a visit, by: 5 } }
