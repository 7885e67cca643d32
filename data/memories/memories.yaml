# What stays with people. A memory counts through the considerations that name it.
# docs/modding.md explains each field.

# Grievances between a couple, by their subject.
- { id: money_quarrel, feeling: "resents {other} over money", upon: [fought_over_money], eased_by: [made_up], held_by: [subject, other], weight: 45, years_to_halve: 2 }
- { id: hours_quarrel, feeling: "is sore about the hours that they keep", upon: [fought_over_hours], eased_by: [made_up], held_by: [subject, other], weight: 40, years_to_halve: 1.5 }
- { id: children_quarrel, feeling: "is at odds with {other} over having a child", upon: [fought_over_children], eased_by: [made_up], held_by: [subject, other], weight: 45,
    years_to_halve: 2 }
- { id: bitter_row, feeling: "has not forgiven what {other} said", upon: [had_a_bitter_row], eased_by: [made_up], held_by: [subject, other], weight: 40, years_to_halve: 1.5 }
- { id: reconciliation, feeling: "is glad to have made it up with {other}", upon: [made_up], held_by: [subject, other], weight: 60, years_to_halve: 3 }

- { id: rejection, feeling: "smarts from being turned down by {other}", upon: [said_no], held_by: [other], weight: 70, years_to_halve: 2 }
- { id: refused_proposal, feeling: "is hurt that {other} would not marry {subject:her|him}", upon: [refused_to_marry], held_by: [other], weight: 80, years_to_halve: 1.5 }
- { id: parting, feeling: "has not forgotten how it ended with {other}", upon: [broke_up, divorced], held_by: [subject, other], weight: 60, years_to_halve: 2.5 }
- { id: own_divorce, feeling: "is wary of marriage", upon: [divorced], held_by: [subject, other], weight: 70, years_to_halve: 8 }

- { id: lost_job, feeling: "is shaken by losing a job", upon: [laid_off, let_go, dismissed], eased_by: [hired], held_by: [subject], weight: 80, years_to_halve: 1 }
- { id: partners_lost_job, feeling: "frets about the job that {other} lost", upon: [laid_off, let_go, dismissed], eased_by: [hired], held_by: [partner], weight: 80,
    years_to_halve: 0.6 }
- { id: dead_child, feeling: "grieves for {other}", upon: [lost_child], held_by: [subject], weight: 100, years_to_halve: 3, stays: 0.25 }

# What happens in childhood lasts.
- { id: parents_parting, feeling: "remembers {subject:her|his} parents parting", upon: [divorced, broke_up], held_by: [children], ages: [4, 17], weight: 80, years_to_halve: 10,
    stays: 0.7 }
- { id: unhappy_home, feeling: "remembers {subject:her|his} parents at odds", upon: [grew_apart], held_by: [children], ages: [4, 17], weight: 55, years_to_halve: 10, stays: 0.7 }
- { id: childhood_eviction, feeling: "dreads losing a home again", upon: [evicted], held_by: [everyone], ages: [4, 17], weight: 90, years_to_halve: 10, stays: 0.8 }
- { id: childhood_loss, feeling: "still misses {other}", upon: [lost_parent, orphaned], held_by: [subject], ages: [4, 17], weight: 100, years_to_halve: 10, stays: 0.7 }
