# What nobody chooses. Code begins these by their ids. It sets how long a duty lasts, whose `minutes`
# say only how fast it eases.
- { id: work, doing: working, at: [], minutes: 240, pose: busy, eases: { bladder: 28, company: 7, fun: 8, hygiene: -3 } }
- { id: attend_school, doing: in class, at: [], minutes: 180, pose: sit, uses: [school_desk], eases: { bladder: 20, company: 4, fun: 8 } }
- { id: attend_college, doing: at lectures, at: [], minutes: 180, pose: sit, uses: [school_desk], eases: { bladder: 20, company: 3, fun: 8 } }
- { id: consult_a_doctor, doing: seeing the doctor, at: [], minutes: 60, pose: sit, uses: [couch], eases: { bladder: 20, company: 4 } }
- { id: serve_time, doing: serving time in the county jail, at: [], minutes: 240, eases: { hunger: 48, energy: 30, hygiene: 14, bladder: 60, fun: 24, company: 14 } }
- { id: be_minded, doing: being minded, at: [], minutes: 240, pose: lively, uses: [play, toys],
    eases: { hunger: 48, energy: 8, hygiene: 10, bladder: 55, fun: 35, company: 25 } }
- { id: tag_along, doing: tagging along, at: [], minutes: 60, eases: { fun: 15, company: 10, bladder: 8 } }
- { id: pass_the_time, doing: passing the time, at: [], minutes: 20 }
- { id: wait_a_turn, doing: waiting, at: [], minutes: 15, leaves: { label: queueing in a crowded house, by: -4 } }
- { id: drop_off_child, label: drop off, doing: dropping off, at: [], minutes: 5, eases: { company: 3 } }
- { id: fetch_child, label: fetch, doing: fetching, at: [], minutes: 5, eases: { company: 6 } }

# A grown-up at home drops everything for these, when a small child feels the want.
- { id: feed_child, label: feed, doing: feeding, at: [home], minutes: 20, pose: busy, when: [age >= 18], eats: true, mess: 2,
    eases: { company: 3 }, meeting: { with: ward, doing: being fed by, warms: 0.05, eases: { hunger: 50, company: 10 } } }
- { id: wash_child, label: bathe, doing: bathing, at: [home], minutes: 15, pose: busy, when: [age >= 18], uses: [washing, basin, sink],
    meeting: { with: ward, doing: being bathed by, warms: 0.05, eases: { hygiene: 80, company: 8 } } }
# Code begins this one by its id, when a baby is ready to sleep and a grown-up is at hand.
- { id: put_to_bed, label: settle, doing: settling, at: [home], minutes: 6, pose: busy, when: [age >= 18], uses: [cot, single_bed, bed],
    eases: { company: 4 }, meeting: { with: ward, doing: being carried to bed by, warms: 0.03 } }
