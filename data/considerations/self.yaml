# What can count for or against an option in someone's own nature, health and circumstances.
# Each text must be true however weakly it holds. docs/modding.md explains each field.

# Nature.
- { id: quick_temper, text: "{subject:she|he} had a quick temper", now: "{subject:she|he} has a quick temper", of: temper, scale: [60, 88] }
- { id: even_temper, text: "{subject:she|he} was slow to anger", now: "{subject:she|he} is slow to anger", of: temper, scale: [42, 15] }
- { id: bold, text: "{subject:she|he} had an adventurous streak", now: "{subject:she|he} has an adventurous streak", of: daring, scale: [58, 88] }
- { id: cautious, text: "{subject:she|he} was cautious by nature", now: "{subject:she|he} is cautious by nature", of: daring, scale: [42, 15] }
- { id: shy, text: "{subject:she|he} was shy", now: "{subject:she|he} is shy", of: sociability, scale: [40, 12] }
- { id: young, text: "{subject:she|he} was only {age}", now: "{subject:she|he} is still young", of: age, scale: [27, 20] }
- { id: sociable, text: "{subject:she|he} loved company", now: "{subject:she|he} loves company", of: sociability, scale: [55, 85] }
- { id: ambitious, text: "{subject:she|he} was ambitious", now: "{subject:she|he} is ambitious", of: ambition, scale: [52, 82] }
- { id: career_minded, text: "{subject:she|he} was ambitious", now: "{subject:she|he} is ambitious", of: ambition, scale: [52, 82],
    detail: ["{subject} had put in {experience}, on {pay} a month."] }
- { id: driven, text: "{subject:she|he} liked to push {subject:herself|himself}", now: "{subject:she|he} likes to push {subject:herself|himself}", of: ambition, scale: [52, 82] }
- { id: unambitious, text: "{subject:she|he} had little ambition", now: "{subject:she|he} has little ambition", of: ambition, scale: [45, 15] }
- { id: getting_on, text: "{subject:she|he} felt at {age} that time was running out", now: "{subject:she|he} feels that time is running out", of: age, scale: [28, 38] }
- { id: middle_aged, text: "{subject:she|he} was no longer young", now: "{subject:she|he} is no longer young", of: age, scale: [38, 56],
    detail: ["{subject} was {age}."] }
- { id: sixties, text: "{subject:she|he} was getting on in years", now: "{subject:she|he} is getting on in years", of: age, scale: [60, 68],
    detail: ["{subject} was {age}."] }
- { id: very_old, text: "{subject:she|he} was getting very old", now: "{subject:she|he} is getting very old", of: age, scale: [76, 90],
    detail: ["{subject} was {age}."] }

# Health.
- { id: frail, text: "{subject:she|he} was in poor health", now: "{subject:she|he} is in poor health", when: [frail] }
- { id: needs_care, text: "{subject:she|he} had become too ill to manage alone", now: "{subject:she|he} is too ill to manage alone", when: [dependent] }
- { id: bad_heart, text: "{subject:she|he} had a bad heart", now: "{subject:she|he} has a bad heart", when: [heart_disease] }
- { id: bad_lungs, text: "{subject:she|he} had bad lungs", now: "{subject:she|he} has bad lungs", when: [lung_disease] }
- { id: has_cancer, text: "{subject:she|he} had cancer", now: "{subject:she|he} has cancer", when: [cancer] }
- { id: is_a_carer, text: "{subject:she|he} had someone ill to look after", now: "{subject:she|he} has someone ill to look after", when: [caring] }

# How things stand.
- { id: out_of_work, text: "{subject:she|he} was out of work", now: "{subject:she|he} is out of work", when: [in_labour_force, not employed],
    detail: ["{subject} had been without work since {idle}."] }
- { id: owing_rent, text: "the rent was overdue", now: "the rent is overdue", when: [months_in_arrears >= 1, not owns_home] }
- { id: heavy_rent, text: "the rent took so much of what came in", now: "the rent takes so much of what comes in", when: [not owns_home], of: rent_share, scale: [28, 48] }
- { id: low_spirits, text: "{subject:she|he} was in low spirits", now: "{subject:she|he} is in low spirits", of: spirits, scale: [52, 35] }
- { id: grieving, text: "{subject:she|he} was grieving", now: "{subject:she|he} is grieving", when: [grieving],
    detail: ["{subject} had lost {loss}."] }
- { id: heartbroken, text: "{subject:she|he} was still heartbroken", now: "{subject:she|he} is still heartbroken", when: [heartbroken] }
- { id: long_out_of_work, text: "{subject:she|he} had gone a long time without a wage",
    now: "{subject:she|he} has gone a long time without a wage", when: [in_labour_force, not employed], of: years_since_job_change, scale: [0.6, 2],
    detail: ["{subject} had been without work since {idle}."] }
- { id: no_job_to_keep, text: "{subject:she|he} was out of work anyway", now: "{subject:she|he} is out of work anyway", when: [not employed], goes_without_saying: true }
- { id: hard_up, text: "money was short", now: "money is short", of: months_saved, scale: [2, 0.2] }
- { id: well_off, text: "{subject:she|he} had money put by", now: "{subject:she|he} has money put by", of: months_saved, scale: [6, 24] }
- { id: low_wage, text: "{subject:her|his} job paid little", now: "{subject:her|his} job pays little", when: [wage >= 1, not owner], of: wage, scale: [3000, 2000],
    detail: ["{subject} earned {pay} a month as {post}."] }
- { id: wants_better_for_them, text: "{subject:she|he} earned little and wanted better for {other}", now: "{subject:she|he} earns little and wants better for {other}",
    when: [wage >= 1, not owner], of: wage, scale: [3000, 2000] }
- { id: good_wage, text: "{subject:she|he} had a well-paid job", now: "{subject:she|he} has a well-paid job", of: wage, scale: [3400, 6000] }
- { id: weary, text: "{subject:she|he} was weary of {subject:her|his} job", now: "{subject:she|he} is weary of {subject:her|his} job", when: [weary, employed],
    detail: ["{subject} was {post}, and had been in the same place for {service}."] }
- { id: long_commute, text: "the way to work was long", now: "the way to work is long", of: commute, scale: [18, 45] }
- { id: works_away, text: "it would spare {subject:her|him} going out of town for work", now: "it would spare {subject:her|him} going out of town for work", when: [works_out_of_town] }
- { id: empty_field, text: "the town had so few businesses", now: "the town has so few businesses",
    of: businesses_in_town, scale: [7, 1] }
- { id: likes_security, text: "{subject:she|he} liked things to be settled", now: "{subject:she|he} likes things to be settled", of: daring, scale: [42, 15] }
- { id: own_boss, text: "{subject:she|he} had a business of {subject:her|his} own", now: "{subject:she|he} has a business of {subject:her|his} own", when: [owner] }
- { id: just_moved, text: "{subject:she|he} had only just moved house", now: "{subject:she|he} has only just moved house", when: [housed], of: years_in_home, scale: [0.5, 0.1] }
- { id: homeless, text: "{subject:she|he} had no home", now: "{subject:she|he} has no home", when: [not housed] }
- { id: with_parents, text: "{subject:she|he} had had enough of living under a parent's roof",
    now: "{subject:she|he} has had enough of living under a parent's roof", when: [lives_with_parent], of: age, scale: [17, 27] }
- { id: sharing, text: "{subject:she|he} had only a room in someone else's home",
    now: "{subject:she|he} has only a room in someone else's home", when: [shares_home, not lives_with_parent] }
- { id: full_house, text: "the house was full already", now: "the house is full already", of: household_size, scale: [3, 6] }
- { id: lives_alone, text: "{subject:she|he} lived alone", now: "{subject:she|he} lives alone", when: [household_size == 1] }
- { id: smoky_home, text: "chimney smoke fouled the air where {subject:she|he} lived", now: "chimney smoke fouls the air where {subject:she|he} lives", of: smoke, scale: [0, 4] }
- { id: frightened, text: "{subject:she|he} was afraid of burglars", now: "{subject:she|he} is afraid of burglars", when: [frightened] }
- { id: friendless, text: "{subject:she|he} had no friends", now: "{subject:she|he} has no friends", when: [friends == 0] }
- { id: has_friends, text: "{subject:she|he} had friends here", now: "{subject:she|he} has friends here", of: friends, scale: [0, 3] }
- { id: has_kin, text: "{subject:she|he} had family here", now: "{subject:she|he} has family here", of: kin_in_town, scale: [0, 4] }
- { id: no_kin, text: "{subject:she|he} had no close blood relations here", now: "{subject:she|he} has no close blood relations here", when: [kin_in_town == 0] }
- { id: in_a_feud, text: "{subject:she|he} had an enemy in town", now: "{subject:she|he} has an enemy in town", when: [rivals >= 1], detail: ["{subject} had fallen out with {enemy}."] }
- { id: content, text: "{subject:she|he} was content with life", now: "{subject:she|he} is content with life", when: [content] }
- { id: has_a_record, text: "{subject:she|he} had a criminal record", now: "{subject:she|he} has a criminal record", when: [convicted] }
- { id: talked_about, text: "people were talking about {subject:her|him}", now: "people are talking about {subject:her|him}", when: [slandered] }
- { id: police_about, text: "there were police about", now: "there are police about", when: [policed] }
- { id: owes_money, text: "{subject:she|he} owed money", now: "{subject:she|he} owes money", when: [in_debt] }
- { id: new_in_the_job, text: "{subject:she|he} had only just started a job", now: "{subject:she|he} has only just started a job", when: [employed],
    of: years_since_job_change, scale: [1, 0.2] }
- { id: unproven, text: "{subject:she|he} was young for it, at {age}", now: "{subject:she|he} is young for it", of: age, scale: [30, 23] }
- { id: footloose, text: "{subject:she|he} was young and had nothing to tie {subject:her|him} down", now: "{subject:she|he} is young and has nothing to tie {subject:her|him} down",
    when: [single, children == 0], of: age, scale: [27, 20] }
- { id: patient, text: "{subject:she|he} was patient by nature", now: "{subject:she|he} is patient by nature", of: temper, scale: [42, 15] }
- { id: idle_for_years, text: "{subject:she|he} could no longer afford to be choosy", now: "{subject:she|he} can no longer afford to be choosy", when: [in_labour_force, not employed],
    of: years_since_job_change, scale: [1.8, 3.5], detail: ["{subject} had been without work since {idle}."] }
