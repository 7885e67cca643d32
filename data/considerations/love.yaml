# What can count for or against an option. Each text must be true however weakly it holds.
# docs/modding.md explains each field.

# Nature.
- { id: quick_temper, text: "{subject:she|he} had a quick temper", of: temper, scale: [60, 88] }
- { id: even_temper, text: "{subject:she|he} was slow to anger", of: temper, scale: [42, 15] }
- { id: bold, text: "{subject:she|he} was not one to hang back", of: daring, scale: [58, 88] }
- { id: cautious, text: "{subject:she|he} was cautious by nature", of: daring, scale: [42, 15] }
- { id: shy, text: "{subject:she|he} was shy", of: sociability, scale: [40, 12] }
- { id: young, text: "{subject:she|he} was still young", of: age, scale: [27, 20] }

# The other person.
- { id: drawn_to, text: "{subject:she|he} was drawn to {other}", of: other.desired, scale: [4, 30] }
- { id: no_spark, text: "{subject:she|he} felt little spark for {other}", of: other.desired, scale: [4, 0] }
- { id: fond, text: "{subject:she|he} liked {other}", of: other.liked, scale: [22, 55] }
- { id: in_love, text: "{subject:she|he} was very fond of {other}", of: other.liked, scale: [45, 85] }
- { id: lukewarm, text: "{subject:she|he} did not care much for {other}", of: other.liked, scale: [22, -5] }
- { id: alike, text: "they were alike by nature", of: other.likeness, scale: [82, 92] }
- { id: unalike, text: "they were very different people", of: other.likeness, scale: [77, 62] }
- { id: years_apart, text: "there were many years between them", of: other.age_gap, scale: [6, 14] }
- { id: other_quick_temper, text: "{other} had a quick temper", of: other.temper, scale: [60, 88] }
- { id: other_out_of_work, text: "{other} was out of work", when: [other.in_labour_force, not other.employed] }
- { id: other_works_late, text: "{other} worked late", when: [other.works_late] }
- { id: other_travels_far, text: "{other} spent so long getting to work", of: other.commute, scale: [35, 60] }

# The couple.
- { id: long_courtship, text: "they had been together a good while", of: years_together, scale: [1.5, 4] }
- { id: going_nowhere, text: "after years it was going nowhere", when: [courting, not engaged], of: years_together, scale: [3, 8] }
- { id: long_marriage, text: "they had been together so long", of: years_together, scale: [12, 30] }
- { id: engaged, text: "they were engaged", when: [engaged] }
- { id: unhappy_together, text: "they had not been getting on", when: [strained] }
- { id: expecting, text: "she was expecting a baby", when: [pregnant] }
- { id: other_expecting, text: "{other} was expecting a baby", when: [other.pregnant] }
- { id: small_child, text: "{subject:she|he} had a small child to think of", of: youngest_child, scale: [8, 3] }
- { id: wants_a_family, text: "{subject:she|he} wanted children", when: [age < 42, children == 0, own_children_wished >= 1] }
- { id: wants_a_child_alone, text: "{subject:she|he} wanted a child, and {other} did not", when: [age < 42, own_children_wished >= 1, other.own_children_wished == 0] }
- { id: sleepless, text: "the baby kept them up at night", when: [new_parent] }

# How things stand.
- { id: out_of_work, text: "{subject:she|he} was out of work", when: [in_labour_force, not employed] }
- { id: owing_rent, text: "they were behind with the rent", when: [months_in_arrears >= 1] }
- { id: heavy_rent, text: "the rent took so much of what came in", of: rent_share, scale: [28, 48] }
- { id: low_spirits, text: "{subject:she|he} was in low spirits", of: spirits, scale: [52, 35] }
- { id: grieving, text: "{subject:she|he} was grieving", when: [grieving] }
- { id: heartbroken, text: "{subject:she|he} was still heartbroken", when: [heartbroken] }

# Memories.
- { id: money_grievance, text: "they had fought over money", remembers: [money_quarrel], toward_other: true, scale: [0, 80] }
- { id: hours_grievance, text: "they had fought over working hours", remembers: [hours_quarrel], toward_other: true, scale: [0, 80] }
- { id: children_grievance, text: "they had fought over having a child", remembers: [children_quarrel], toward_other: true, scale: [0, 80] }
- { id: harsh_words, text: "bitter things had been said", remembers: [bitter_row], toward_other: true, scale: [0, 80] }
- { id: anger_spent, text: "their quarrels had lost their sting", remembers: [money_quarrel, hours_quarrel, children_quarrel, bitter_row], toward_other: true, scale: [60, 10] }
- { id: came_through, text: "they had come through a bad patch before", remembers: [reconciliation], toward_other: true, scale: [0, 60] }
- { id: tried_before, text: "they had already tried to mend it", remembers: [reconciliation], toward_other: true, scale: [0, 60] }
- { id: turned_down_before, text: "{other} had turned {subject:her|him} down before", remembers: [rejection], toward_other: true, scale: [0, 50] }
- { id: refused_before, text: "{other} had refused to marry {subject:her|him}", remembers: [refused_proposal], toward_other: true, scale: [0, 60] }
- { id: ended_before, text: "it had ended badly between them before", remembers: [parting], toward_other: true, scale: [0, 40] }
- { id: other_lost_job, text: "{other} had lost {other:her|his} job", remembers: [partners_lost_job], toward_other: true, scale: [0, 70] }
- { id: lost_job, text: "{subject:she|he} had lost {subject:her|his} job", remembers: [lost_job], scale: [0, 70] }
- { id: divorced_before, text: "{subject:she|he} had been through a divorce", remembers: [own_divorce], scale: [0, 70] }
- { id: buried_a_child, text: "{subject:she|he} had buried a child", remembers: [dead_child], scale: [20, 90] }
- { id: parents_parted, text: "{subject:her|his} own parents had parted when {subject:she|he} was a child", remembers: [parents_parting], scale: [0, 70] }
- { id: grew_up_with_rows, text: "{subject:she|he} had grown up with parents at odds", remembers: [unhappy_home], scale: [0, 50] }
- { id: evicted_as_a_child, text: "{subject:she|he} had been evicted as a child", remembers: [childhood_eviction], scale: [0, 80] }
- { id: lost_a_parent_young, text: "{subject:she|he} had lost a parent young, and knew what it was to be left", remembers: [childhood_loss], scale: [0, 80] }
