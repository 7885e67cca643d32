# What can count for or against an option in what someone remembers.
# Each text must be true however weakly it holds. docs/modding.md explains each field.

- { id: money_grievance, text: "they had fought over money", now: "they have fought over money", remembers: [money_quarrel], toward_other: true, scale: [0, 80] }
- { id: hours_grievance, text: "they had fought over working hours", now: "they have fought over working hours", remembers: [hours_quarrel], toward_other: true, scale: [0, 80] }
- { id: children_grievance, text: "their quarrel over how many children to have still rankled",
    now: "their quarrel over how many children to have still rankles", remembers: [children_quarrel], toward_other: true, scale: [0, 80] }
- { id: ways_grievance, text: "they had fought over how to live", now: "they have fought over how to live", remembers: [ways_quarrel], toward_other: true, scale: [0, 80] }
- { id: harsh_words, text: "bitter things had been said", now: "bitter things have been said", remembers: [bitter_row], toward_other: true, scale: [0, 80] }
- { id: anger_spent, text: "the worst of the anger had passed",
    now: "the worst of the anger has passed", remembers: [money_quarrel, hours_quarrel, children_quarrel, ways_quarrel, bitter_row], toward_other: true, scale: [60, 10] }
- { id: came_through, text: "they had come through a bad patch before", now: "they have come through a bad patch before", remembers: [reconciliation], toward_other: true, scale: [0, 60] }
- { id: tried_before, text: "making it up before had not lasted", now: "making it up before did not last", goes_without_saying: true,
    remembers: [reconciliation], toward_other: true, scale: [0, 60] }
- { id: turned_down_before, text: "{other} had turned {subject:her|him} down before",
    now: "{other} has turned {subject:her|him} down before", remembers: [rejection], toward_other: true, scale: [0, 50] }
- { id: refused_before, text: "{other} had refused to marry {subject:her|him}",
    now: "{other} has refused to marry {subject:her|him}", remembers: [refused_proposal], toward_other: true, scale: [0, 60] }
- { id: ended_before, text: "it had ended badly between them before", now: "it ended badly between them before", remembers: [parting], toward_other: true, scale: [0, 100] }
- { id: other_lost_job, text: "{other} had lost {other:her|his} job", now: "the job that {other} lost still weighs on {subject:her|him}", remembers: [partners_lost_job], toward_other: true, scale: [0, 70] }
- { id: lost_job, text: "{subject:she|he} had been through losing a job", now: "{subject:she|he} has been through losing a job", remembers: [lost_job], scale: [0, 70] }
- { id: divorced_before, text: "{subject:she|he} had been through a divorce", now: "{subject:she|he} has been through a divorce", remembers: [own_divorce], scale: [0, 70] }
- { id: buried_a_child, text: "{subject:she|he} had buried a child", now: "{subject:she|he} has buried a child", remembers: [dead_child], scale: [20, 90] }
- { id: parents_parted, text: "{subject:her|his} own parents had parted when {subject:she|he} was a child",
    now: "{subject:her|his} own parents parted when {subject:she|he} was a child", when: [age < 45], remembers: [parents_parting], scale: [0, 70] }
- { id: grew_up_with_rows, text: "{subject:she|he} had grown up with parents at odds",
    now: "{subject:she|he} grew up with parents at odds", when: [age < 40], remembers: [unhappy_home], scale: [0, 50] }
- { id: evicted_as_a_child, text: "{subject:she|he} had been evicted as a child", now: "{subject:she|he} was evicted as a child", remembers: [childhood_eviction], scale: [0, 80] }
- { id: lost_a_parent_young, text: "{subject:she|he} had held family dear since losing a parent young", now: "{subject:she|he} has held family dear since losing a parent young",
    when: [age < 45], remembers: [childhood_loss], scale: [0, 80] }
- { id: denied_a_child, text: "{other} had said no to a baby before", now: "{other} has said no to a baby before", remembers: [child_denied], toward_other: true, scale: [0, 60] }
- { id: betrayed, text: "{other} had been unfaithful", now: "{other} has been unfaithful", remembers: [betrayal], toward_other: true, scale: [0, 80] }
- { id: was_betrayed_once, text: "{subject:she|he} knew what it was to be cheated on", now: "{subject:she|he} knows what it is to be cheated on", remembers: [betrayal], scale: [0, 70] }
- { id: caught_before, text: "{subject:she|he} had been found out before", now: "{subject:she|he} has been found out before", remembers: [found_out], scale: [0, 60] }
- { id: rows_at_home, text: "{subject:she|he} was still sore from rows with a partner",
    now: "{subject:she|he} is still sore from rows with a partner", when: [not single], remembers: [money_quarrel, hours_quarrel, children_quarrel, ways_quarrel, bitter_row], scale: [0, 70] }
- { id: was_widowed, text: "{subject:she|he} had been widowed", now: "{subject:she|he} has been widowed", remembers: [widowhood], scale: [0, 70] }
- { id: owes_a_kindness, text: "{other} had helped {subject:her|him} in a bad time",
    now: "{other} helped {subject:her|him} in a bad time", remembers: [kindness], toward_other: true, scale: [0, 60] }
- { id: was_helped_once, text: "{subject:she|he} had once been helped in a bad time {subject:herself|himself}",
    now: "{subject:she|he} was once helped in a bad time {subject:herself|himself}", remembers: [kindness], scale: [0, 60] }
- { id: refused_help, text: "{other} had refused to help {subject:her|him}",
    now: "{other} has refused to help {subject:her|him}", remembers: [help_refused], toward_other: true, scale: [0, 60] }
- { id: never_paid_back, text: "{other} had never paid {subject:her|him} back",
    now: "{other} has never paid {subject:her|him} back", remembers: [bad_debt], toward_other: true, scale: [0, 60] }
- { id: robbed_by, text: "{other} had robbed {subject:her|him}", now: "{other} has robbed {subject:her|him}", remembers: [robbery], toward_other: true, scale: [0, 70] }
- { id: was_robbed, text: "{subject:she|he} had been robbed", now: "{subject:she|he} has been robbed", remembers: [robbery], scale: [0, 70] }
- { id: insulted_by, text: "{other} had insulted {subject:her|him}", now: "{other} has insulted {subject:her|him}", remembers: [insult], toward_other: true, scale: [0, 60] }
- { id: hurt_by, text: "{other} had hurt {subject:her|his} feelings", now: "{other} has hurt {subject:her|his} feelings", remembers: [hurt_feelings], toward_other: true, scale: [0, 60] }
- { id: slandered_by, text: "{other} had spread gossip about {subject:her|him}",
    now: "{other} has spread gossip about {subject:her|him}", remembers: [slander], toward_other: true, scale: [0, 70] }
- { id: family_grudge, text: "{other} had been a parent's enemy", now: "{other} is an old enemy of the family", remembers: [family_grudge], toward_other: true, scale: [0, 50] }
- { id: jealous_of, text: "{other} had been a rival in love", now: "{other} has been a rival in love", remembers: [jealousy],
    toward_other: true, scale: [0, 55] }
- { id: beaten_to_a_job, text: "{other} had been promoted over {subject:her|him}", now: "{other} has been promoted over {subject:her|him}", remembers: [lost_promotion],
    toward_other: true, scale: [0, 55] }
- { id: passed_over, text: "{subject:she|he} still resented having once been passed over for promotion", now: "{subject:she|he} has been passed over for promotion", goes_without_saying: true,
    remembers: [lost_promotion], scale: [0, 55] }
- { id: clashed_with, text: "they had had words at work", now: "they have had words at work", remembers: [words_at_work], toward_other: true, scale: [0, 55] }
- { id: bad_blood_at_work, text: "there had been bad blood at work", now: "there has been bad blood at work", remembers: [words_at_work], scale: [0, 55] }
- { id: grudge_faded, text: "time had taken the sting out of their quarrel", now: "time has taken the sting out of their quarrel", remembers: [feud], toward_other: true, scale: [45, 12] }
- { id: bad_blood, text: "there was bad blood between them", now: "there is bad blood between them", remembers: [feud], toward_other: true, scale: [0, 60] }
- { id: turned_away_before, text: "{other} had turned {subject:her|him} down for a job before",
    now: "{other} has turned {subject:her|him} down for a job before", remembers: [job_refused], toward_other: true, scale: [0, 35] }
- { id: a_will_to_share, text: "there was an estate to share out", now: "there is an estate to share out", remembers: [inheritance], scale: [0, 30] }
- { id: came_into_money, text: "{subject:she|he} had come into money", now: "{subject:she|he} has come into money", remembers: [windfall], scale: [0, 60] }
- { id: lost_a_bet, text: "{subject:she|he} had lost heavily on a bet", now: "{subject:she|he} has lost heavily on a bet", remembers: [lost_bet], scale: [0, 60] }
- { id: went_bust, text: "{subject:she|he} had lost a business before", now: "{subject:she|he} has lost a business before", remembers: [bankruptcy], scale: [0, 90] }
- { id: was_evicted, text: "{subject:she|he} had been evicted before", now: "{subject:she|he} has been evicted before", remembers: [eviction], scale: [0, 70] }
- { id: stole_before, text: "{subject:she|he} had stolen before", now: "{subject:she|he} has stolen before", remembers: [theft], scale: [0, 60] }
- { id: was_arrested, text: "{subject:she|he} had been arrested", now: "{subject:she|he} has been arrested", remembers: [arrest], scale: [0, 80] }
- { id: health_scare, text: "{subject:she|he} had had a scare over {subject:her|his} health",
    now: "{subject:she|he} has had a scare over {subject:her|his} health", remembers: [scare], scale: [0, 70] }
- { id: urged_on, text: "a parent had urged {subject:her|him} on", now: "a parent has urged {subject:her|him} on", remembers: [encouragement], scale: [0, 45] }
- { id: dashed_hopes, text: "{subject:she|he} was smarting from a hope that {subject:she|he} had had to give up",
    now: "{subject:she|he} is smarting from a hope that {subject:she|he} had to give up", remembers: [disappointment], scale: [0, 45],
    goes_without_saying: true }
- { id: strict_home, text: "{subject:she|he} had been brought up strictly", now: "{subject:she|he} was brought up strictly", remembers: [harsh_parent], scale: [0, 50] }
- { id: was_hard_on_me, text: "{other} had been hard on {subject:her|him} as a child", now: "{other} was hard on {subject:her|him} as a child", remembers: [harsh_parent],
    toward_other: true, scale: [0, 45] }
- { id: was_listened_to, text: "{subject:she|he} had been listened to as a child", now: "{subject:she|he} was listened to as a child", remembers: [patient_parent], scale: [0, 45] }
- { id: listened_to_me, text: "{other} had been patient with {subject:her|him} as a child", now: "{other} was patient with {subject:her|him} as a child",
    remembers: [patient_parent], toward_other: true, scale: [0, 40] }
- { id: happy_wedding, text: "{subject:she|he} still treasured their wedding day", now: "{subject:she|he} still treasures their wedding day", remembers: [wedding_day],
    toward_other: true, scale: [0, 40] }
- { id: loves_being_a_parent, text: "{subject:she|he} had loved becoming a {subject:mother|father}", now: "{subject:she|he} loved becoming a {subject:mother|father}",
    remembers: [first_child], scale: [0, 40] }
- { id: lately_promoted, text: "{subject:she|he} had lately been promoted", now: "{subject:she|he} has lately been promoted", remembers: [got_on], scale: [0, 30] }

# Homes and money.
- { id: rent_went_up, text: "the rent had gone up", now: "the rent has gone up",
    remembers: [rent_rise], scale: [0, 30] }
- { id: lost_a_home, text: "{subject:she|he} had once lost a home to the bank", now: "{subject:she|he} once lost a home to the bank",
    remembers: [foreclosure], scale: [0, 60] }
- { id: turned_down_by_the_bank, text: "the bank had turned {subject:her|him} down before", now: "the bank has turned {subject:her|him} down before",
    remembers: [refused_mortgage], scale: [0, 30] }
- { id: was_given_a_deposit, text: "{subject:she|he} had been given a deposit", now: "{subject:she|he} has been given a deposit",
    remembers: [deposit], scale: [0, 30] }
- { id: had_to_cut_back, text: "{subject:she|he} remembered having to let people go", now: "{subject:she|he} remembers having to let people go",
    remembers: [overreach], scale: [0, 50] }
- { id: pay_was_cut, text: "{subject:her|his} pay had been cut", now: "{subject:her|his} pay has been cut",
    remembers: [pay_cut], scale: [0, 30] }
