# What the town hall logs, and what incidents do to people.

- { id: district_formed, topic: civic, news: notable, text: ["People began to speak of {place} as a district of its own."] }

# It is backstage because nobody knows of it yet.
- { id: incident_began, topic: civic, news: backstage, text: ["There was {threat} at {place}."] }
- id: incident_found
  topic: civic
  news: headline
  text: ["The town hall learnt of {threat} at {place}, {count:day|days} after it began."]
  otherwise: ["The town hall learnt of {threat} at {place}."]
- { id: incident_dragged_on, topic: civic, news: notable, text: ["After {count:day|days}, nothing had been done about the {trouble} at {place}."] }
- { id: incident_ended, topic: civic, news: routine, text: ["The {trouble} at {place} was dealt with."] }
- { id: incident_passed, topic: civic, news: routine, text: ["The {trouble} at {place} came to an end by itself."] }

- id: remedy_ordered
  topic: civic
  news: notable
  text: ["You ordered {remedy} at {place}, for {sum}."]
  otherwise: ["You ordered {remedy} at {place}."]
- id: council_ordered
  topic: civic
  news: routine
  text: ["The council ordered {remedy} at {place}, for {sum}."]
  otherwise: ["The council ordered {remedy} at {place}."]
- { id: remedy_backfired, topic: civic, news: notable, text: ["Looking into the {trouble} at {place} turned up the town hall's own failings."] }
- { id: promise_broken, topic: civic, news: notable, text: ["The promise to deal with the {trouble} at {place} was broken."] }

- { id: lost_water, topic: civic, news: passing, text: ["The taps ran dry at {place}, and nobody there could wash."] }
- { id: lost_power, topic: civic, news: passing, text: ["The lights went out at {place}."] }
- id: business_shut
  topic: civic
  news: passing
  text: ["{place} had to shut, and sent {headcount:worker|workers} home."]
  otherwise: ["{place} had to shut."]
  why: ["It had been put out of action, and could earn nothing until that was mended."]
- { id: compensated, topic: civic, news: routine, text: ["The town paid {sum} to each of those who suffered by the {trouble} at {place}."] }

- { id: caught_in_a_fire, topic: health, news: notable, text: ["{subject} was inside {place} when it caught fire."] }
- { id: caught_in_a_collapse, topic: health, news: notable, text: ["{subject} was inside {place} when a wall came down."] }
- { id: caught_in_a_riot, topic: health, news: notable, text: ["{subject} was caught up in a riot at {place}."] }
- { id: ate_tainted_food, topic: civic, news: routine, text: ["{subject} ate something that did not taste right."],
    why: ["{subject} had eaten bad food, from a business that the household often bought from."] }
- { id: breathed_fumes, topic: civic, news: routine, text: ["{subject} noticed a foul smell at home."],
    why: ["There were fumes in the air near {subject}'s home, and they got into the house."] }
- { id: left_in_the_cold, topic: civic, news: routine, text: ["{subject} could not get warm at home."], why: ["{subject}'s home had lost its heating."] }
- { id: was_defrauded, topic: civic, news: routine, text: ["Someone began to use {subject}'s name."],
    why: ["Trouble with the town's records had put people's details in the wrong hands, and {subject}'s were among them."] }
- { id: was_robbed, topic: civic, news: routine, roles: [{ name: culprit }], text: ["{culprit} picked on {subject} to rob."],
    why: ["{culprit} was robbing people close by, and {subject} had the bad luck to be one of them."] }
- { id: was_behind_it, topic: civic, news: notable, text: ["{subject} was named as the one behind the {trouble} at {place}."],
    why: ["{subject} had caused it, and whoever causes trouble is named as soon as it is looked into."] }

- { id: town_fined, topic: civic, news: notable, text: ["The regulator fined {place} {sum}."] }
- { id: loan_taken, topic: civic, news: notable, text: ["You borrowed {sum} for the town."] }
- { id: policy_set, topic: civic, news: routine, text: ["You gave the council a new policy."] }
- { id: inspections_set, topic: civic, news: routine, text: ["You changed how often the town is inspected."] }
- { id: setting_changed, topic: civic, news: backstage, text: ["You changed one of the settings for crises."] }

- { id: took_office, topic: civic, news: headline, text: ["You became mayor of {place}."] }
- { id: mayor_served, topic: civic, news: headline, text: ["You served your full term as mayor of {place}."] }
- { id: mayor_retired, topic: civic, news: headline, text: ["You retired as mayor of {place}, after {count:day|days}."] }
- { id: mayor_resigned, topic: civic, news: headline, text: ["You resigned as mayor of {place}, after {count:day|days}."],
    otherwise: ["You resigned as mayor of {place} on your first day."] }
- { id: mayor_voted_out, topic: civic, news: headline, text: ["{place} voted you out, after {count:day|days} as its mayor."],
    otherwise: ["{place} voted you out on your first day as its mayor."] }
- { id: mayor_overthrown, topic: civic, news: headline, text: ["The council of {place} turned you out of office, after {count:day|days}."],
    otherwise: ["The council of {place} turned you out of office on your first day."] }
- { id: mayor_faced_revolt, topic: civic, news: headline, text: ["{place} rose against you, after {count:day|days} as its mayor."],
    otherwise: ["{place} rose against you on your first day as its mayor."] }
- { id: mayor_went_bankrupt, topic: civic, news: headline, text: ["{place} was declared bankrupt, after {count:day|days} with you as its mayor."],
    otherwise: ["{place} was declared bankrupt on your first day as its mayor."] }
- { id: mayor_saw_collapse, topic: civic, news: headline, text: ["{place} ground to a halt, and the county took over after your {count:day|days} as mayor."],
    otherwise: ["{place} ground to a halt on your first day as mayor, and the county took over."] }
