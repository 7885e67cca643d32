# What is done with or to someone in the same place. The other's name follows `label` and `doing`.
# The meeting takes up the other too, who is at its own `doing` unless both do it "with" each other.
- { id: chat, label: chat with, doing: chatting with, minutes: 25, when: [age >= 3], eases: { company: 26, fun: 6 }, suits: { sociability: 0.3 },
    meeting: { with: anyone, asks: -35, warms: 0.07, eases: { company: 20 } } }
- { id: joke, label: joke with, doing: joking with, minutes: 15, when: [age >= 6], comes_to_mind: rarely, pose: lively, eases: { company: 24, fun: 18 }, suits: { daring: 0.4 },
    meeting: { with: anyone, asks: -10, warms: 0.12, eases: { company: 14, fun: 15 } }, leaves: { label: a good laugh, by: 5 } }
- { id: gossip, label: gossip with, doing: gossiping with, minutes: 30, when: [age >= 12], comes_to_mind: rarely, eases: { company: 30, fun: 14 }, suits: { sociability: 0.5 },
    meeting: { with: liked, asks: 5, warms: 0.08, eases: { company: 24, fun: 8 } } }
- { id: confide, label: confide in, doing: confiding in, minutes: 45, when: [age >= 13], comes_to_mind: rarely, appeal: 6, eases: { company: 45 },
    meeting: { with: liked, doing: being confided in by, asks: 30, warms: 0.2, eases: { company: 35 } }, leaves: { label: a heart-to-heart, by: 7 } }
- { id: play_a_game, label: play a game with, doing: playing a game with, at: [home], minutes: 70, carrying: game, when: [age >= 7], comes_to_mind: rarely, appeal: 10, pose: sit,
    eases: { company: 30, fun: 40 }, meeting: { with: anyone, asks: 0, warms: 0.12, eases: { company: 25, fun: 30 } } }
- { id: play_with, label: play with, doing: playing with, minutes: 45, when: [age >= 2], comes_to_mind: sometimes, pose: lively, eases: { company: 28, fun: 22 },
    meeting: { with: child, asks: -25, warms: 0.1, eases: { company: 35, fun: 30 } } }
- { id: read_a_story, label: read a story to, doing: reading a story to, at: [home], minutes: 20, hours: [17, 21], carrying: picture_book, when: [age >= 12], comes_to_mind: sometimes,
    appeal: 16, pose: sit, eases: { company: 18 }, practises: storytelling, meeting: { with: child, doing: listening to a story from, asks: -10, warms: 0.12, eases: { company: 30, fun: 20 } } }

- { id: flirt, label: flirt with, doing: flirting with, minutes: 20, when: [age >= 18, single], comes_to_mind: often, appeal: 16, eases: { company: 26, fun: 16 },
    suits: { daring: 0.3, sociability: 0.2 }, meeting: { with: eligible, asks: 8, warms: 0.18, sparks: 0.3, eases: { company: 20, fun: 10 } }, leaves: { label: a flirtation, by: 7 } }
- { id: embrace, doing: embracing, at: [home, out], minutes: 10, when: [not single], comes_to_mind: sometimes, eases: { company: 32, fun: 8 },
    meeting: { with: partner, doing: embracing, asks: 10, warms: 0.08, sparks: 0.1, eases: { company: 25 } }, leaves: { label: an embrace, by: 5 } }
- { id: dance_together, label: dance with, doing: dancing with, at: [home], minutes: 20, when: [not single, not strained], comes_to_mind: seldom, pose: lively, eases: { company: 30, fun: 26 },
    suits: { daring: 0.3 }, meeting: { with: partner, asks: 25, warms: 0.12, sparks: 0.15, eases: { company: 25, fun: 22 } }, leaves: { label: a dance, by: 6 } }
- { id: make_plans, label: make plans with, doing: making plans with, at: [home, out], minutes: 50, when: [not single, not strained], comes_to_mind: rarely, pose: sit,
    eases: { company: 40, fun: 14 }, suits: { ambition: 0.4 }, meeting: { with: partner, asks: 20, warms: 0.12, eases: { company: 35 } } }

- { id: bicker, label: bicker with, doing: bickering with, minutes: 10, when: [age >= 5], comes_to_mind: seldom, appeal: 11, pose: lively, eases: { company: 8 },
    suits: { temper: 1 }, meeting: { with: anyone, warms: -0.12, eases: { fun: -5 } }, leaves: { label: cross words, by: -6 } }
- { id: insult, doing: insulting, minutes: 5, when: [age >= 8], comes_to_mind: rarely, appeal: 20, pose: lively, eases: { fun: 6 }, suits: { temper: 0.9 },
    meeting: { with: disliked, doing: being insulted by, warms: -0.3 }, leaves: { label: a row, by: -10 } }
- { id: have_a_row, label: have a row with, doing: having a row with, at: [home], minutes: 20, when: [strained], comes_to_mind: rarely, appeal: 24, pose: lively, suits: { temper: 0.7 },
    meeting: { with: partner, warms: -0.15 }, leaves: { label: a row, by: -10 } }
- { id: apologise, label: apologise to, doing: apologising to, minutes: 10, when: [age >= 8], comes_to_mind: rarely, appeal: 18, suits: { temper: -0.9 },
    meeting: { with: disliked, doing: hearing an apology from, asks: -45, warms: 0.3 } }

- { id: give_a_present, label: give a present to, doing: giving a present to, at: [home, out], minutes: 10, when: [age >= 10], comes_to_mind: seldom, appeal: 14, eases: { company: 15 },
    meeting: { with: liked, doing: getting a present from, asks: 0, warms: 0.25, hands: gift }, leaves: { label: a present, by: 8 } }
- { id: hand_down, label: hand something down to, doing: handing something down to, at: [home], minutes: 10, when: [age >= 12], comes_to_mind: seldom, appeal: 18,
    meeting: { with: child, doing: being handed something down by, warms: 0.2, hands: gift }, leaves: { label: a present, by: 8 } }
- { id: lend, label: lend something to, doing: lending something to, minutes: 6, when: [age >= 10], comes_to_mind: seldom, appeal: 14, eases: { company: 10 },
    meeting: { with: liked, doing: borrowing something from, asks: 10, warms: 0.12, hands: loan } }
- { id: give_back, label: give something back to, doing: giving something back to, minutes: 5, comes_to_mind: rarely, appeal: 40,
    meeting: { with: anyone, doing: getting something back from, warms: 0.1, hands: return } }
