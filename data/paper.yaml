# The town's yearly paper.

# It is "The", the town's name, and one of these.
names: [Chronicle, Gazette, Courier, Herald, Echo, Mercury, Observer]

# What can make a headline. An item ranks by its weight times the root of how many people it touched.
# Its article opens with the first `lead` that it can fill, or else with the entry's own words.
headlines:
  - { of: [became_hamlet], weight: 30, text: ["First settlers make a home in {town}"] }
  - { of: [became_village], weight: 30, text: ["{town} is a village now"] }
  - { of: [became_town], weight: 30, text: ["{town} comes of age as a town"] }
  - { of: [became_city], weight: 30, text: ["A city at last"] }
  - { of: [became_metropolis], weight: 30, text: ["{town} joins the great cities"] }
  - { of: [mayor_voted_out, mayor_overthrown, mayor_faced_revolt, mayor_went_bankrupt, mayor_saw_collapse], weight: 40, text: ["The mayor falls"] }
  - { of: [mayor_served, mayor_fell_short, mayor_retired, mayor_resigned], weight: 25, text: ["The mayor stands down"] }
  - { of: [took_office], weight: 20, text: ["A new mayor for {town}"] }
  - { of: [won_election], weight: 36, text: ["{subject} is elected mayor"], otherwise: ["You win the election"] }
  - { of: [recall_called], weight: 30, text: ["The mayor must face the voters"] }
  - { of: [protest_held], weight: 9, text: ["Crowds call for {demand}"] }
  - { of: [petitioned], weight: 2, text: ["A petition for {demand}"] }
  - { of: [reached_milestone], weight: 30, text: ["{milestone}"] }
  - { of: [closure_announced], weight: 20, text: ["{place} is to close"] }
  # An incident has its threat's own headline.
  - { of: [incident_found], weight: 2, text: [],
      lead: ["The town hall learnt of it on {date}, {count:day|days} after it began.",
        "The town hall learnt of it on {date}."] }
  - { of: [incident_dragged_on], weight: 9, text: ["Still no answer to the {trouble} at {place}"],
      lead: ["By {date}, {count:day|days} after it came to light, nothing had been done about the {trouble} at {place}."] }
  - { of: [town_fined], weight: 8, text: ["Regulator fines the town {sum}"],
      lead: ["The town was ordered on {date} to pay the regulator {sum}."] }
  - { of: [was_behind_it], weight: 6, text: ["{subject} is named over the {trouble}"],
      lead: ["{subject}, {age}, was named on {date} as the one behind the {trouble} at {place}."] }
  - { of: [run_over], weight: 22, text: ["{subject} is killed by a taxi"],
      lead: ["{subject}, {age}, was killed on {date} when a taxi ran {subject:her|him} over."] }
  - { of: [knocked_down], weight: 8, text: ["Taxi knocks down {subject}"],
      lead: ["{subject}, {age}, was hurt on {date} when a taxi knocked {subject:her|him} down."] }
  - { of: [driver_arrested], weight: 10, text: ["Taxi driver arrested after a chase"] }
  - { of: [went_unfunded], weight: 14, text: ["Empty treasury leaves {place} short", "No money for {place}"],
      lead: ["{place} was {sum} a month short by {date}, with nothing in the treasury to make it up."] }
  - { of: [bulldozed], weight: 10, text: ["Town hall bulldozes {place}", "{place} falls to the bulldozer"],
      lead: ["{place} was bulldozed on {date}, by order of the town hall."] }
  - { of: [plant_removed], weight: 8, text: ["Power plant pulled down"],
      lead: ["A power plant was pulled down on {date}, by order of the town hall."] }
  - { of: [plant_built], weight: 6, text: ["New power plant comes on line"],
      lead: ["A power plant that cost the town {sum} began work on {date}."] }
  - { of: [tax_set], weight: 6, text: ["Tax set at {count:cent|cents} in the dollar"], otherwise: ["An end to tax"],
      lead: ["The town hall set the tax at {count:cent|cents} in the dollar on {date}.",
        "The town hall did away with the tax on {date}."] }
  - { of: [enacted], weight: 14, text: ["The town brings in {ordinance}"], lead: ["The town hall brought in {ordinance} for {place} on {date}."] }
  - { of: [repealed], weight: 12, text: ["An end to {ordinance}"], lead: ["The town hall did away with {ordinance} in {place} on {date}."] }
  - { of: [works_finished], weight: 16, text: ["At last, {ordinance}"], lead: ["The work on {ordinance} for {place} was finished on {date}."] }
  - { of: [funding_set], weight: 10, text: ["A new budget for {lever}"], lead: ["The town hall set the funding of {lever} at {setting} of the usual on {date}."] }
  - { of: [levy_set], weight: 8, text: ["Tax on {lever} set at {setting}"], lead: ["The town hall set the tax on {lever} at {setting} on {date}."] }
  - { of: [bonds_issued], weight: 8, text: ["The town borrows {sum}"], lead: ["The town hall issued {sum} of bonds on {date}."] }
  - { of: [built], weight: 4, text: ["Builders finish {place}"],
      lead: ["{place} was finished on {date}, at a cost to the town of {sum}."] }
  - { of: [fell_dark], weight: 5, text: ["Lights out at {place}"] }
  - { of: [fell_roadless], weight: 5, text: ["{place} is cut off"] }
  - { of: [fell_smoky], weight: 5, text: ["Smoke drives tenants from {place}"] }
  - { of: [won_lottery], weight: 9, text: ["{subject} wins {sum}", "A lucky ticket for {subject}"],
      lead: ["{subject}, {age}, is {sum} the richer, after winning the lottery on {date}."] }
  - { of: [orphaned], weight: 9, text: ["A child is left an orphan"],
      lead: ["{subject}, who is {age}, lost {subject:her|his} last parent, {other}, on {date}."] }
  - { of: [business_closed], weight: 6, text: ["{place} shuts its doors", "The end for {place}", "Shutters down at {place}"],
      lead: ["{place} closed for good on {date}, leaving its owner, {subject}, bankrupt and {sum} unpaid.",
        "{place}, the {trade} run by {subject}, closed for good on {date}.",
        "{place} closed for good on {date}."] }
  - { of: [business_shrank], weight: 3, text: ["Jobs go at {place}", "{place} cuts back"],
      lead: ["{place} cut {count:position|positions} on {date}, with its losses running at {sum} a month.",
        "{place} cut {count:position|positions} on {date}."] }
  - { of: [evicted], weight: 5, text: ["Tenants turned out of {place}", "Eviction at {place}"],
      lead: ["{everyone} had to give up {place} on {date}, owing {sum} after {count:month|months} of arrears."] }
  - { of: [foreclosed], weight: 6, text: ["Bank takes a home at {place}"],
      lead: ["The bank took {place} from {everyone} on {date}, with {sum} still owed."] }
  - { of: [rents_rose], weight: 8, text: ["Rents and house prices climb"],
      lead: ["Rents rose by {count:cent|cents} in the dollar in {month}, and house prices by more, as {influence}."] }
  - { of: [rents_fell], weight: 8, text: ["House prices slide"],
      lead: ["Rents fell by {count:cent|cents} in the dollar in {month}, and house prices by more, as {influence}."] }
  - { of: [lost_home], weight: 5, text: ["Nowhere to go from {place}"],
      lead: ["{everyone} had to leave {place} on {date}, with nowhere to go."] }
  - { of: [inherited_business], weight: 5, text: ["{place} stays in the family"],
      lead: ["{subject}, {age}, has been in charge of {place} since {date}, in succession to {other}."] }
  - { of: [give_birth_to_twins], weight: 4, text: ["Twins for {subject}"],
      lead: ["{subject}, {age}, gave birth to twins on {date}."] }
  - { of: [business_opened], weight: 4, text: ["A new {trade} for {town}", "{place} opens for business"],
      lead: ["{subject}, {age}, opened the doors of {place} on {date}, giving the town its {nth} {trade}.",
        "{subject}, {age}, opened the doors of {place} on {date}.",
        "{place} opened its doors on {date}."] }
  - { of: [export_price_fell], weight: 3, text: ["Slump in {good}"],
      lead: ["The price that {good} fetches in the world outside had fallen sharply by {month}."] }
  - { of: [business_grew], weight: 2, text: ["{place} is hiring", "Good times at {place}"],
      lead: ["{place} added {count:position|positions} in {month}, on the strength of profits of {sum} a month.",
        "{place} added {count:position|positions} in {month}."] }
  - { of: [was_arrested], weight: 5, text: ["{subject} is arrested"],
      lead: ["{subject}, {age}, was arrested on {date} and fined {sum}.", "{subject}, {age}, was arrested on {date}."] }

# What led up to the news, for the causes that an article mentions.
background:
  - { of: [short_of_customers], text: ["It had had too few customers since {month}, when it was losing {sum} a month."] }
  - { of: [short_of_hands], text: ["It had been unable to fill its positions since {month}."] }
  - { of: [short_of_a_road], text: ["Since {month} it had had no road for its goods."] }
  - { of: [hit_by_slump], text: ["Its exports had been fetching too little since {month}."] }
  - { of: [costs_outran_takings], text: ["Though busy, it had been spending more than it took since {month}."] }
  - { of: [export_price_fell], text: ["The world price of {good} had fallen in {month}."] }
  - { of: [business_opened], text: ["The trouble dates from the opening of {place}, in {month}."] }
  - { of: [business_grew], text: ["The trouble dates from the growth of {place}, in {month}."] }
  - { of: [business_closed], text: ["It follows the closing of {place}, in {month}."] }
  - { of: [bulldozed], text: ["The town hall had bulldozed {place} on {date}."] }
  - { of: [tax_set], text: ["The town hall had changed the tax in {month}."] }
  - { of: [fell_behind], text: ["The rent had first gone unpaid in {month}."] }
  - { of: [missed_the_mortgage], text: ["The mortgage had gone unpaid since {month}."] }
  - { of: [rents_fell], text: ["House prices had fallen in {month}."] }
  - { of: [laid_off, let_go, dismissed], text: ["{subject} had lost {subject:her|his} job at {place} in {month}."] }
  - { of: [benefit_ran_out], text: ["{subject}'s benefit had run out in {month}."] }
  - { of: [retired], text: ["{subject} has retired, at {age}."] }
  - { of: [die], text: ["{subject} died {cause} on {date}, at {age}.", "{subject} died on {date}, at {age}."] }
  - { of: [divorce, break_up], text: ["{subject} and {other} had parted in {month}."] }
  - { of: [was_burgled], text: ["{subject}'s home had been broken into in {month}, and {sum} taken."] }
  - { of: [was_behind_it], text: ["The police had wanted {subject:her|him} since {month}, over the {trouble} at {place}."] }

# What came of it. `many` is for several entries, and has the details of the first.
aftermath:
  - { of: [laid_off], text: ["{subject}, {job} there, has lost {subject:her|his} job."],
      many: ["{count:person|people} have lost their jobs, among them {subject}, {job}."] }
  - { of: [lost_home], text: ["{everyone} had nowhere to go."], many: ["{count:household|households} had nowhere to go."] }
  - { of: [rehoused], text: ["By {month} {everyone} had a roof again."], many: ["{count:household|households} have since found a roof."] }
  - { of: [business_closed], text: ["{place} has closed as a result."], many: ["{count:business|businesses} have closed as a result."] }
  - { of: [business_opened], text: ["{place} has opened there."] }
  - { of: [fell_behind], text: ["{everyone} fell behind with the rent in {month}."], many: ["{count:household|households} have fallen behind with the rent."] }
  - { of: [taken_in, fostered], text: ["{other} has taken {subject} in."] }
  - { of: [sacked_over_arrest], text: ["{subject:She|He} has since been dismissed from {place}."] }
  - { of: [caught_in_a_fire, caught_in_a_collapse, caught_in_a_riot], text: ["{subject}, {age}, was caught in it."],
      many: ["{count:person|people} were caught in it, among them {subject}, {age}."] }
  - { of: [ate_tainted_food, breathed_fumes, left_in_the_cold, was_defrauded, was_robbed], text: ["{subject}, {age}, was one who suffered."],
      many: ["{count:person|people} suffered by it, among them {subject}, {age}."] }
  - { of: [incident_ended], text: ["It was put right on {date}."] }
  - { of: [incident_passed], text: ["It came to an end by itself on {date}."] }
