# What nobody chooses. Code begins the first six by their ids, and sets how long they last; their
# `minutes` say only how fast they ease.
- { id: work, doing: working, at: [], minutes: 240, pose: busy, eases: { bladder: 28, company: 7, fun: 8, hygiene: -3 } }
- { id: attend_school, doing: in class, at: [], minutes: 180, pose: sit, uses: [school_desk], eases: { bladder: 20, company: 4, fun: 8 } }
- { id: attend_college, doing: at lectures, at: [], minutes: 180, pose: sit, uses: [school_desk], eases: { bladder: 20, company: 3, fun: 8 } }
- { id: be_minded, doing: being minded, at: [], minutes: 240, pose: lively, uses: [play, toys],
    eases: { hunger: 48, energy: 8, hygiene: 10, bladder: 55, fun: 35, company: 25 } }
- { id: tag_along, doing: tagging along, at: [], minutes: 60, eases: { fun: 15, company: 10, bladder: 8 } }
- { id: pass_the_time, doing: passing the time, at: [], minutes: 20 }

# A grown-up at home drops everything for these, when a small child feels the want.
- { id: feed_child, label: feed, doing: feeding, at: [home], minutes: 20, pose: busy, when: [age >= 18], eats: true, mess: 2,
    eases: { company: 3 }, meeting: { with: ward, warms: 0.05, eases: { hunger: 50, company: 10 } } }
- { id: wash_child, label: bathe, doing: bathing, at: [home], minutes: 15, pose: busy, when: [age >= 18], uses: [washing, basin, sink],
    meeting: { with: ward, warms: 0.05, eases: { hygiene: 80, company: 8 } } }
