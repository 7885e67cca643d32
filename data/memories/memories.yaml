# What stays with people. A memory counts through the considerations that name it.
# docs/modding.md explains each field.

# Grievances between a couple, by their subject.
- { id: money_quarrel, feeling: "resents {other} over money", upon: [fought_over_money], eased_by: [made_up], held_by: [subject, other], weight: 45, years_to_halve: 2 }
- { id: hours_quarrel, feeling: "is sore from a row over working hours", upon: [fought_over_hours], eased_by: [made_up], held_by: [subject, other], weight: 40, years_to_halve: 1.5 }
- { id: children_quarrel, feeling: "is at odds with {other} over having a child", upon: [fought_over_children], eased_by: [made_up],
    ended_by: [agreed_to_try, conceived, conceived_unplanned, divorced, broke_up], held_by: [subject, other], weight: 45,
    years_to_halve: 2 }
- { id: ways_quarrel, feeling: "wants a different life from {other}", upon: [fought_over_ways], eased_by: [made_up], ended_by: [divorced, broke_up],
    held_by: [subject, other], weight: 40, years_to_halve: 1.5 }
- { id: bitter_row, feeling: "has not forgiven what {other} said", upon: [had_a_bitter_row], eased_by: [made_up], held_by: [subject, other], weight: 40, years_to_halve: 1.5 }
- { id: reconciliation, feeling: "remembers how {subject:she|he} and {other} once made it up", upon: [made_up], ended_by: [divorced, broke_up], held_by: [subject, other], weight: 60, years_to_halve: 3 }

- { id: rejection, feeling: "smarts from being turned down by {other}", upon: [said_no], ended_by: [began_courting], held_by: [other], weight: 70, years_to_halve: 2 }
- { id: refused_proposal, feeling: "is hurt that {other} would not marry {subject:her|him}", upon: [refused_to_marry], ended_by: [got_engaged], held_by: [other], weight: 80, years_to_halve: 1.5 }
- { id: parting, feeling: "has not forgotten how it ended with {other}", upon: [broke_up, divorced], held_by: [subject, other], weight: 60, years_to_halve: 5 }
- { id: own_divorce, feeling: "has not forgotten what it is to be divorced", upon: [divorced], held_by: [subject, other], weight: 70, years_to_halve: 8 }

- { id: lost_job, feeling: "is shaken by losing a job", upon: [laid_off, let_go, dismissed, sacked_over_arrest], eased_by: [hired], held_by: [subject], weight: 80, years_to_halve: 1 }
- { id: partners_lost_job, feeling: "frets about the job that {other} lost", upon: [laid_off, let_go, dismissed, sacked_over_arrest], eased_by: [hired], held_by: [partner], weight: 80,
    years_to_halve: 0.6 }
- { id: dead_child, feeling: "grieves for {other}", upon: [lost_child], held_by: [subject], weight: 100, years_to_halve: 3, stays: 0.25 }

# What happens in childhood lasts.
- { id: parents_parting, feeling: "remembers {subject:her|his} parents parting", upon: [divorced, broke_up], held_by: [children], ages: [4, 17], weight: 80, years_to_halve: 10,
    stays: 0.7 }
- { id: unhappy_home, feeling: "remembers {subject:her|his} parents at odds", upon: [grew_apart], held_by: [children], ages: [4, 17], weight: 55, years_to_halve: 10, stays: 0.7 }
- { id: childhood_eviction, feeling: "dreads losing a home again", upon: [evicted, foreclosed], held_by: [everyone], ages: [4, 17], weight: 90, years_to_halve: 10, stays: 0.8 }
- { id: childhood_loss, feeling: "still misses {other}", upon: [lost_parent, orphaned], held_by: [subject], ages: [4, 17], weight: 100, years_to_halve: 10, stays: 0.7 }
- { id: encouragement, feeling: "remembers that {other} wanted college for {subject:her|him}", upon: [urged_to_study], held_by: [other], weight: 45, years_to_halve: 6 }
- { id: harsh_parent, feeling: "resents how hard {other} was on {subject:her|him} as a child", upon: [came_down_hard], held_by: [other], weight: 35, years_to_halve: 10,
    stays: 0.6 }
- { id: patient_parent, feeling: "remembers that {other} would listen", upon: [talked_it_through], held_by: [other], weight: 30, years_to_halve: 10, stays: 0.6 }

# Good days.
- { id: wedding_day, feeling: "treasures the day when {subject:she|he} married {other}", upon: [married], ended_by: [divorced], held_by: [subject, other], weight: 45, years_to_halve: 6 }
- { id: first_child, feeling: "treasures the day when {subject:she|he} became a {subject:mother|father}", upon: [became_parent], held_by: [subject], weight: 45, years_to_halve: 5 }
- { id: got_on, feeling: "is proud of having been promoted", upon: [promoted], ended_by: [laid_off, dismissed, resigned, changed_jobs, retired, gave_up_work_for_home, became_unfit_for_work], held_by: [subject], weight: 30,
    years_to_halve: 1 }

# Love lost and betrayed.
- { id: child_denied, feeling: "is hurt that {other} said no to a baby", upon: [said_no_to_a_baby], ended_by: [agreed_to_try, conceived_unplanned], held_by: [other], weight: 45, years_to_halve: 1.5 }
- { id: betrayal, feeling: "cannot forgive {other}'s affair", upon: [was_found_out], eased_by: [made_up], held_by: [other], weight: 95, years_to_halve: 4, stays: 0.15 }
- { id: found_out, feeling: "is ashamed that {other} found out", upon: [was_found_out], held_by: [subject], weight: 60, years_to_halve: 4 }
- { id: widowhood, feeling: "misses {other}", upon: [widowed], held_by: [subject], weight: 90, years_to_halve: 4, stays: 0.2 }

# Help that was given, and help that was not.
- { id: kindness, feeling: "is grateful to {other} for help in a bad time", upon: [lent_money, gave_a_roof, helped_child, did_a_good_turn], held_by: [other], weight: 65,
    years_to_halve: 10, stays: 0.3 }
- { id: help_refused, feeling: "has not forgotten that {other} would not help", upon: [refused_a_loan, shut_the_door, would_not_be_a_carer, had_no_room_for_parent], held_by: [other],
    weight: 60, years_to_halve: 4 }
- { id: bad_debt, feeling: "is sore that {other} never paid {subject:her|him} back", upon: [never_repaid], ended_by: [made_peace], held_by: [other], weight: 60, years_to_halve: 5 }

# Wrongs.
- { id: robbery, feeling: "is bitter at being robbed by {other}", upon: [was_burgled, lost_to_a_thief], ended_by: [made_peace], held_by: [subject], weight: 75, years_to_halve: 4 }
- { id: insult, feeling: "smarts from {other}'s insults", upon: [traded_insults], ended_by: [made_peace], held_by: [other], weight: 45, years_to_halve: 1.5 }
- { id: hurt_feelings, feeling: "is hurt by how {other} behaved", upon: [hurt_a_friend, let_a_friend_down], ended_by: [made_peace], held_by: [other], weight: 45, years_to_halve: 1 }
- { id: slander, feeling: "knows that {other} spread gossip about {subject:her|him}", upon: [took_revenge], ended_by: [made_peace], held_by: [other], weight: 70, years_to_halve: 5 }
- { id: words_at_work, feeling: "is on bad terms with {other}, from work", upon: [clashed_at_work], ended_by: [made_peace], held_by: [subject, other], weight: 40, years_to_halve: 0.8 }
- { id: feud, feeling: "has not forgotten falling out with {other}", upon: [began_a_feud, quarrelled, fell_out_over_estate], eased_by: [made_peace], held_by: [subject, other], weight: 60, years_to_halve: 4 }
- { id: family_grudge, feeling: "took a parent's side in a feud with {other}", upon: [began_a_feud], ended_by: [made_peace], held_by: [children_of_each], ages: [7, 200], weight: 50, years_to_halve: 12, stays: 0.4 }
- { id: jealousy, feeling: "is jealous of {other}", upon: [grew_jealous], ended_by: [made_peace], held_by: [subject], weight: 55, years_to_halve: 1 }
- { id: lost_promotion, feeling: "resents {other}'s promotion", upon: [lost_a_promotion], ended_by: [made_peace], held_by: [subject], weight: 55, years_to_halve: 1.5 }
- { id: job_refused, feeling: "smarts from being turned down for a job by {other}", upon: [turned_away], held_by: [other], weight: 35, years_to_halve: 0.7 }
- { id: theft, feeling: "knows how easy it was to rob {other}", upon: [was_burgled], held_by: [other], weight: 50, years_to_halve: 3 }
- { id: arrest, feeling: "is ashamed of being arrested", upon: [was_arrested], held_by: [subject], weight: 80, years_to_halve: 4 }

# Fortune.
- { id: inheritance, feeling: "is still settling {other}'s affairs", upon: [inherited], held_by: [subject], weight: 30, years_to_halve: 0.2 }
- { id: windfall, feeling: "can hardly believe {subject:her|his} luck", upon: [won_lottery], held_by: [subject], weight: 90, years_to_halve: 3 }
- { id: lost_bet, feeling: "rues a bet", upon: [lost_a_gamble], held_by: [subject], weight: 60, years_to_halve: 3 }
- { id: bankruptcy, feeling: "is haunted by losing a business", upon: [business_closed], held_by: [subject], weight: 80, years_to_halve: 12 }
- { id: eviction, feeling: "is humiliated at having been evicted", upon: [evicted], held_by: [everyone], ages: [18, 200], weight: 75, years_to_halve: 4 }
- { id: foreclosure, feeling: "has not got over losing a home to the bank", upon: [foreclosed], held_by: [everyone], ages: [18, 200], weight: 80, years_to_halve: 8 }
- { id: rent_rise, feeling: "grudges the rise in the rent", upon: [rent_was_raised], ended_by: [moved, bought_home], held_by: [subject], weight: 30, years_to_halve: 0.7 }
- { id: refused_mortgage, feeling: "smarts from being turned down by the bank", upon: [refused_for_income, refused_for_credit], held_by: [subject], weight: 35, years_to_halve: 1.5 }
- { id: deposit, feeling: "means to make good use of {other}'s gift", upon: [gave_a_deposit], held_by: [other], weight: 40, years_to_halve: 2 }
- { id: overreach, feeling: "remembers having to let people go", upon: [cut_back], held_by: [subject], weight: 65, years_to_halve: 8 }
- { id: pay_cut, feeling: "resents a cut in pay", upon: [pay_was_cut], ended_by: [changed_jobs, hired, pay_was_raised], held_by: [subject], weight: 35, years_to_halve: 1.2 }
- { id: scare, feeling: "is shaken by a grave illness", upon: [diagnosed, found_cancer], held_by: [subject], weight: 75, years_to_halve: 3 }
- { id: disappointment, feeling: "has not got over a disappointment", upon: [gave_up_goal], held_by: [subject], weight: 35, years_to_halve: 1.5 }
- { id: overruled, feeling: "regrets a choice that was not like {subject:her|him}", upon: [went_against_the_grain], held_by: [subject], weight: 40, years_to_halve: 2 }

# Public life.
- { id: spokesperson, feeling: "is proud of having spoken for others", upon: [petitioned], held_by: [subject], weight: 40, years_to_halve: 4 }
- { id: defeat, feeling: "smarts from losing an election", upon: [lost_election], held_by: [subject], weight: 55, years_to_halve: 6 }
