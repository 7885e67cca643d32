# What a voter knows of those on the ballot, and what else bears on a demand. docs/modding.md explains each field.

# What they lived. Whatever is bad counts for every nominee but the one who is to blame.
- { id: cost_me_my_home, text: "{mayor} had cost {subject:her|him} {subject:her|his} home", of: vote.lived_home }
- { id: cost_me_my_job, text: "{mayor} had cost {subject:her|him} {subject:her|his} job", of: vote.lived_job }
- { id: knocked_me_down, text: "{mayor} had knocked {subject:her|him} down with the taxi", of: vote.lived_driving }
- { id: killed_my_own, text: "{mayors} taxi had killed someone dear to {subject:her|him}", of: vote.lived_bereavement }
- { id: cuts_made_me_ill, text: "{subject:her|his} health had suffered by {mayors} cuts", of: vote.lived_health }
- { id: left_me_to_suffer, text: "{mayor} had done nothing about trouble that {subject:she|he} suffered by", of: vote.lived_neglect, scale: [0, 150] }
- { id: refused_my_petition, text: "{mayor} had refused {subject:her|his} petition", of: vote.lived_refusal }
- { id: ignored_my_petition, text: "{mayor} had ignored {subject:her|his} petition", of: vote.lived_snub }
- { id: broke_a_promise_to_me, text: "{mayor} had broken a promise that mattered to {subject:her|him}", of: vote.lived_broken_promise }
- { id: loses_by_the_policies, text: "{subject:she|he} lost by {mayors} policies", of: vote.losses, scale: [0, 1.5] }
- { id: housed_me, text: "{subject:she|he} owed {subject:her|his} home to {mayor}", of: vote.lived_roof }
- { id: found_me_work, text: "{subject:she|he} owed a job to {mayor}", of: vote.lived_work }
- { id: put_it_right, text: "{mayor} had put right a fault that {subject:she|he} suffered by", of: vote.lived_relief, scale: [0, 150] }
- { id: granted_my_petition, text: "{mayor} had granted {subject:her|his} petition", of: vote.lived_granted }
- { id: kept_a_promise_to_me, text: "{mayor} had kept a promise that mattered to {subject:her|him}", of: vote.lived_kept_promise }
- { id: drove_me, text: "{mayor} had once driven {subject:her|him} in the taxi", of: vote.lived_ride }
- { id: gains_by_the_policies, text: "{subject:she|he} gained by {mayors} policies", of: vote.gains, scale: [0, 1.5] }

# What those close to them have told them.
- { id: heard_of_a_home_lost, text: "someone close to {subject:her|him} had lost a home by {mayors} doing", of: vote.told_home, scale: [0, 120] }
- { id: heard_of_a_job_lost, text: "someone close to {subject:her|him} had lost a job by {mayors} doing", of: vote.told_job, scale: [0, 120] }
- { id: heard_of_a_knock, text: "{mayor} had knocked down someone close to {subject:her|him}", of: vote.told_driving }
- { id: heard_of_a_death, text: "someone close to {subject:her|him} had been bereaved by {mayors} driving", of: vote.told_bereavement }
- { id: heard_of_neglect, text: "{mayor} had done nothing about trouble that befell someone close to {subject:her|him}", of: vote.told_neglect, scale: [0, 200] }
- { id: heard_of_a_snub, text: "{mayor} had ignored a petition from someone close to {subject:her|him}", of: vote.told_snub, scale: [0, 150] }
- { id: heard_of_a_grant, text: "{mayor} had granted a petition from someone close to {subject:her|him}", of: vote.told_granted, scale: [0, 150] }

# What they have read.
- { id: read_of_homes_lost, text: "{subject:she|he} had read of the homes that were lost by {mayors} doing", of: vote.read_home, scale: [0, 140] }
- { id: read_of_jobs_lost, text: "{subject:she|he} had read of the jobs that were lost by {mayors} doing", of: vote.read_job, scale: [0, 140] }
- { id: read_of_the_driving, text: "{subject:she|he} had read of {mayors} driving", of: vote.read_driving }
- { id: read_of_an_exodus, text: "{subject:she|he} had read that {mayor} had driven people away", of: vote.read_exodus, scale: [0, 200] }
- { id: read_of_neglect, text: "{subject:she|he} had read of faults that {mayor} left unanswered", of: vote.read_neglect, scale: [0, 250] }
- { id: read_of_protests, text: "{subject:she|he} had read of protests against {mayor}", of: vote.read_protest, scale: [0, 200] }
- { id: read_of_a_broken_promise, text: "{subject:she|he} had read that {mayor} broke a promise", of: vote.read_broken_promise, scale: [0, 150] }
- { id: read_of_a_kept_promise, text: "{subject:she|he} had read that {mayor} kept a promise", of: vote.read_kept_promise, scale: [0, 200] }

# How things stand under whoever is mayor.
- { id: taxed_by_the_mayor, text: "the town took so much in tax", when: [vote.challenger], of: tax_burden, scale: [7, 16] }
- { id: ill_served_by_the_mayor, text: "the town's services were failing {subject:her|him}", when: [vote.challenger], of: ill_served, scale: [10, 45] }
- { id: jobless_under_the_mayor, text: "{subject:she|he} was out of work", when: [vote.challenger, in_labour_force, not employed] }
- { id: homeless_under_the_mayor, text: "{subject:she|he} had no home", when: [vote.challenger, not housed] }
- { id: life_is_hard, text: "life was hard for {subject:her|him} under the mayor", when: [vote.challenger], of: spirits, scale: [60, 35] }
- { id: life_is_good, text: "life was good for {subject:her|him} under the mayor", when: [vote.incumbent], of: spirits, scale: [55, 78] }
- { id: time_for_a_change, text: "the mayor had been in office for so long", when: [vote.challenger], of: vote.years_in_office, scale: [4, 16] }
- { id: likes_a_change, text: "{subject:she|he} was always ready for a change", when: [vote.challenger], of: daring, scale: [48, 85] }
- { id: has_much_to_lose, text: "{subject:she|he} had too much put by to want things upset", when: [vote.incumbent], of: worth, scale: [120000, 500000] }
- { id: has_little_to_lose, text: "{subject:she|he} had too little to fear an upset", when: [vote.challenger], of: worth, scale: [40000, 0] }
- { id: likes_no_change, text: "{subject:she|he} was wary of change", when: [vote.incumbent], of: daring, scale: [52, 15] }

# What they make of a resident.
- { id: from_round_here, text: "{other} lived in the same part of town", when: [vote.local] }
- { id: my_kind_of_person, text: "{other} seemed {subject:her|his} kind of person", of: other.likeness, scale: [74, 90] }

# Standing for mayor.
- { id: is_the_mayor, text: "{subject:she|he} was the mayor", now: "{subject:she|he} is the mayor", when: [mayor] }
- { id: other_is_the_mayor, text: "{other} gave every evening to being mayor", now: "{other} gives every evening to being mayor", when: [other.mayor] }
- { id: spoke_for_others, text: "{subject:she|he} had spoken for others before the town hall", now: "{subject:she|he} has spoken for others before the town hall",
    remembers: [spokesperson], scale: [0, 50] }
- { id: beaten_at_the_polls, text: "{subject:she|he} had been beaten at the polls before", now: "{subject:she|he} has been beaten at the polls before",
    remembers: [defeat], scale: [0, 50] }

# Demands.
- { id: nowhere_to_play, text: "the children had no park nearby", now: "the children have no park nearby", when: [housed, youngest_child < 12, parks < 1] }
- { id: no_mains, text: "the power did not reach {subject:her|his} home", now: "the power does not reach {subject:her|his} home", when: [housed, not powered, not blackout] }
- { id: potholes, text: "the roads were full of holes", now: "the roads are full of holes", of: bad_roads, scale: [15, 70] }
- { id: runs_a_works, text: "{subject:she|he} owned a works", now: "{subject:she|he} owns a works", when: [owns_works] }
- { id: is_a_landlord, text: "{subject:she|he} was a landlord", now: "{subject:she|he} is a landlord", when: [spare_homes >= 1] }
- { id: poor_pensioner, text: "{subject:she|he} had little but a pension", now: "{subject:she|he} has little but a pension", when: [retired], of: worth, scale: [100000, 10000] }
- { id: pays_much_tax, text: "{subject:she|he} paid a good deal of tax", now: "{subject:she|he} pays a good deal of tax", when: [tax >= 4], of: wage, scale: [3500, 7500] }
