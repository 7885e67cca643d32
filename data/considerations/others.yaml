# What can count for or against an option in the other person, in a couple, or in a job.
# Each text must be true however weakly it holds. docs/modding.md explains each field.

# The other person.
- { id: drawn_to, text: "{subject:she|he} found {other} attractive", now: "{subject:she|he} finds {other} attractive", of: other.desired, scale: [4, 30],
    goes_without_saying: true }
- { id: no_spark, text: "{subject:she|he} felt little spark for {other}", now: "{subject:she|he} feels little spark for {other}", of: other.desired, scale: [4, 0] }
- { id: fond, text: "{subject:she|he} liked {other}", now: "{subject:she|he} likes {other}", of: other.liked, scale: [22, 55], goes_without_saying: true }
- { id: in_love, text: "{subject:she|he} was fond of {other}", now: "{subject:she|he} is fond of {other}", strongly: "{subject:she|he} loved {other}",
    of: other.liked, scale: [45, 85] }
- { id: lukewarm, text: "{subject:she|he} did not care much for {other}", now: "{subject:she|he} does not care much for {other}", of: other.liked, scale: [22, -5] }
- { id: unsure, text: "{subject:she|he} was not yet sure of {other}", now: "{subject:she|he} is not yet sure of {other}", of: other.liked, scale: [56, 20] }
- { id: alike, text: "they suited each other, being {shared}", now: "they suit each other, being {shared}", of: other.likeness, scale: [82, 92] }
- { id: unalike, text: "they were very different people ({contrast})", now: "they are very different people", of: other.likeness, scale: [77, 62] }
- { id: years_apart, text: "there were many years between them", now: "there are many years between them", of: other.age_gap, scale: [6, 14] }
- { id: other_quick_temper, text: "{other} had a quick temper", now: "{other} has a quick temper", of: other.temper, scale: [60, 88] }
- { id: other_ambitious, text: "{other} was keen to get on", now: "{other} is keen to get on", of: other.ambition, scale: [50, 80] }
- { id: other_out_of_work, text: "{other} was out of work", now: "{other} is out of work", when: [other.in_labour_force, not other.employed] }
- { id: other_works_late, text: "{other} worked late", now: "{other} works late", when: [other.works_late] }
- { id: other_travels_far, text: "{other} spent so long getting to work", now: "{other} spends so long getting to work", of: other.commute, scale: [35, 60] }
- { id: other_spendthrift, text: "{other} was far freer with money than {subject:she|he} was",
    now: "{other} is far freer with money than {subject:she|he} is", when: [daring < 42], of: other.daring, scale: [58, 80] }
- { id: dislikes, text: "{subject:she|he} disliked {other}", now: "{subject:she|he} dislikes {other}", of: other.liked, scale: [-3, -45] }
- { id: kin, text: "{other} was family", now: "{other} is family", when: [other.related], goes_without_saying: true }
- { id: friend, text: "{other} was a friend", now: "{other} is a friend", when: [other.befriended] }
- { id: same_roof, text: "they lived under one roof", now: "they live under one roof", when: [other.housemate, not other.tied] }
- { id: other_hard_up, text: "{other} was short of money", now: "{other} is short of money", of: other.months_saved, scale: [4, 0.3] }
- { id: other_homeless, text: "{other} had nowhere to go", now: "{other} has nowhere to go", when: [not other.housed] }
- { id: other_needs_care, text: "{other} could not manage alone", now: "{other} cannot manage alone", when: [other.dependent] }
- { id: other_dying, text: "{other} was dying", now: "{other} is dying", when: [other.terminal] }
- { id: other_has_dementia, text: "{other} had dementia", now: "{other} has dementia", when: [other.dementia] }
- { id: other_has_a_record, text: "{other} had been convicted of a crime", now: "{other} has a criminal record", when: [other.convicted], goes_without_saying: true }
- { id: other_sacked, text: "{other} had been dismissed from {other:her|his} last job", now: "{other} was dismissed from {other:her|his} last job", when: [other.sacked] }
- { id: other_talked_about, text: "there was talk about {other}", now: "there is talk about {other}", when: [other.slandered] }
- { id: other_long_idle, text: "{other} had been out of work a long time",
    now: "{other} has been out of work a long time", when: [not other.employed], of: other.years_since_job_change, scale: [1, 3] }
# It holds of any offer.
- { id: made_the_first_move, text: "{other} had made the first move", now: "{other} has made the first move", when: [other.age >= 0] }
- { id: other_rich, text: "{other} had plenty", now: "{other} has plenty", of: other.savings, scale: [10000, 60000] }

# The couple.
- { id: long_courtship, text: "they had been together a good while", now: "they have been together a good while", of: years_together, scale: [1.5, 4] }
- { id: going_nowhere, text: "after years it was going nowhere", now: "after years it is going nowhere", when: [courting, not engaged], of: years_together, scale: [3, 8] }
- { id: long_marriage, text: "they had been together so long", now: "they have been together so long", of: years_together, scale: [12, 30] }
- { id: engaged, text: "they were engaged", now: "they are engaged", when: [engaged] }
- { id: unhappy_together, text: "things were bad between them", now: "things are bad between them", when: [strained] }
- { id: expecting, text: "she was expecting a baby", now: "she is expecting a baby", when: [pregnant] }
- { id: other_expecting, text: "{other} was expecting a baby", now: "{other} is expecting a baby", when: [other.pregnant] }
- { id: small_child, text: "{subject:she|he} had a small child to think of", now: "{subject:she|he} has a small child to think of", of: youngest_child, scale: [8, 3] }
- { id: wants_to_settle, text: "{subject:she|he} wanted someone to settle down with", now: "{subject:she|he} wants someone to settle down with", when: [age < 42, children == 0, own_children_wished >= 1] }
- { id: wants_a_family, text: "{subject:she|he} had always wanted children", now: "{subject:she|he} has always wanted children", when: [age < 42, children == 0, own_children_wished >= 1, can_have_children] }
- { id: wants_a_child_alone, text: "{subject:she|he} wanted more children than {other} did",
    now: "{subject:she|he} wants more children than {other} does", when: [age < 42, own_children_wished >= 1, other.own_children_wished == 0, other.fertility >= 10],
    goes_without_saying: true }
- { id: sleepless, text: "the baby kept the house up at night", now: "the baby keeps the house up at night", when: [new_parent] }
- { id: unhappy_at_home, text: "{subject:she|he} was unhappy with {subject:her|his} partner", now: "{subject:she|he} is unhappy with {subject:her|his} partner", when: [strained] }
- { id: life_together, text: "they had made a life together", now: "they have made a life together", when: [not single, other.housemate, other.tied, not other.befriended, other.liked > 0] }
- { id: married, text: "{subject:she|he} was married", now: "{subject:she|he} is married", when: [married] }
- { id: settled_down, text: "{subject:she|he} had settled down", now: "{subject:she|he} has settled down", when: [married] }
- { id: settled, text: "they were married", now: "they are married", when: [married] }
- { id: attached, text: "{subject:she|he} had a partner", now: "{subject:she|he} has a partner", when: [not single, not strained] }
- { id: alone, text: "{subject:she|he} had nobody", now: "{subject:she|he} has nobody", when: [single] }
- { id: newly_together, text: "they had not been together long", now: "they have not been together long", when: [courting], of: years_together, scale: [1.6, 0.4] }
- { id: wants_more_children, text: "{subject:she|he} had always pictured a bigger family",
    now: "{subject:she|he} has always pictured a bigger family", when: [children >= 1, own_children_wished >= 1],
    detail: ["{subject} had {children}, and had always hoped for {wished}."] }
- { id: wants_no_children, text: "{subject:she|he} had never wanted children", now: "{subject:she|he} has never wanted children", when: [children == 0, own_children_wished == 0] }
- { id: enough_children, text: "{subject:she|he} had all the children that {subject:she|he} wanted",
    now: "{subject:she|he} has all the children that {subject:she|he} wants", when: [children >= 1, own_children_wished == 0] }
- { id: other_wants_a_child, text: "it meant a great deal to {other}", now: "it means a great deal to {other}", of: other.own_children_wished, scale: [0, 2] }
- { id: toddler, text: "the youngest was still very small", now: "the youngest is still very small", of: youngest_child, scale: [2, 0] }
- { id: children_at_home, text: "{subject:she|he} was bringing up a family", now: "{subject:she|he} is bringing up a family", when: [youngest_child < 18] }

# A job.
- { id: post_to_fill, text: "{subject:she|he} had a position to fill", now: "{subject:she|he} has a position to fill", when: [owner] }
- { id: pays_well, text: "the job paid well", now: "the job pays well", of: job.wage, scale: [2600, 4500],
    detail: ["The job on offer paid {offer} a month."] }
- { id: pays_more, text: "the job paid more", now: "the job pays more", of: job.raise, scale: [2, 25],
    detail: ["The new job paid {offer} a month, against {pay} as {post}.", "The new job paid {offer} a month, against {pay}."] }
- { id: pays_less, text: "the job paid less", now: "the job pays less", of: job.raise, scale: [-2, -25] }
- { id: close_by, text: "the job was close to home", now: "the job is close to home", of: job.minutes, scale: [18, 6] }
- { id: far_off, text: "the job was a long way off", now: "the job is a long way off", of: job.minutes, scale: [35, 75] }
- { id: nearer, text: "the job was nearer home", now: "the job is nearer home", of: job.minutes_saved, scale: [5, 35] }
- { id: likes_the_work, text: "the work was to {subject:her|his} taste", now: "the work is to {subject:her|his} taste", of: job.taste, scale: [55, 95] }
- { id: dislikes_the_work, text: "the work was not to {subject:her|his} taste", now: "the work is not to {subject:her|his} taste", of: job.taste, scale: [38, 15] }
- { id: comedown, text: "{subject:she|he} was fit for better-paid work",
    now: "{subject:she|he} is fit for better-paid work", when: [not job.practised], of: job.comedown, scale: [20, 65] }
- { id: wastes_a_degree, text: "{subject:she|he} was still hoping to use {subject:her|his} degree", now: "{subject:she|he} is still hoping to use {subject:her|his} degree",
    when: [graduate, age < 24, not job.trained, not job.practised], of: years_since_job_change, scale: [1, 0.5] }
- { id: trained_for_it, text: "it was work that {subject:she|he} had trained for", now: "it is the work that {subject:she|he} trained for", when: [job.trained, job.taste >= 30], goes_without_saying: true }
- { id: knows_the_work, text: "{subject:she|he} knew the work", now: "{subject:she|he} knows the work", when: [job.practised], of: job.step, scale: [0, 1],
    goes_without_saying: true, detail: ["{subject} had been in that trade as {last_post}."] }
- { id: has_the_skills, text: "some of {subject:her|his} skills would carry over", when: [not job.practised], of: job.step, scale: [0, 1], goes_without_saying: true }
- { id: step_up, text: "it was a step up, and {subject:she|he} was out for one", now: "it is a step up, and {subject:she|he} is out for one", when: [rise_at_work, job.raise >= 5] }
- { id: better_pay, text: "{subject:she|he} had been looking for better pay", now: "{subject:she|he} has been looking for better pay", when: [earn_more, job.raise >= 5],
    detail: ["The new job paid {offer} a month, against {pay} as {post}.", "The new job paid {offer} a month, against {pay}."] }
- { id: other_knows_the_work, text: "{other} had the skills for it", now: "{other} has the skills for it", of: job.step, scale: [0, 1] }
- { id: other_green, text: "{other} was new to the work", now: "{other} is new to the work", when: [job.step == 0], of: job.skill, scale: [32, 15] }
- { id: work_to_taste, text: "it was a different line of work, and one that {subject:she|he} liked", now: "it is a different line of work, and one that {subject:she|he} likes", when: [not job.same], of: job.taste,
    scale: [55, 95] }
- { id: back_to_training, text: "{subject:she|he} had trained for such work",
    now: "{subject:she|he} has trained for such work", when: [job.trained, job.taste >= 30, not job.same] }
- { id: demotion, text: "{subject:she|he} had the skills for better-paid work", now: "{subject:she|he} is fit for better-paid work", when: [job.practised],
    of: job.comedown, scale: [20, 65] }
