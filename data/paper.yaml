# The town's yearly paper.

# It is "The", the town's name, and one of these.
names: [Chronicle, Gazette, Courier, Herald, Echo, Mercury, Observer]

# What can make a headline. An item ranks by its weight times the root of how many people it touched.
headlines:
  - { of: [became_hamlet], weight: 30, text: ["First settlers make a home in {town}"] }
  - { of: [became_village], weight: 30, text: ["{town} is a village now"] }
  - { of: [became_town], weight: 30, text: ["{town} comes of age as a town"] }
  - { of: [became_city], weight: 30, text: ["A city at last"] }
  - { of: [became_metropolis], weight: 30, text: ["{town} joins the great cities"] }
  - { of: [mayor_voted_out, mayor_overthrown, mayor_faced_revolt, mayor_went_bankrupt, mayor_saw_collapse], weight: 40, text: ["The mayor falls"] }
  - { of: [mayor_served, mayor_retired, mayor_resigned], weight: 25, text: ["The mayor stands down"] }
  - { of: [took_office], weight: 20, text: ["A new mayor for {town}"] }
  # An incident has its threat's own headline.
  - { of: [incident_found], weight: 2, text: [] }
  - { of: [incident_dragged_on], weight: 9, text: ["Still no answer to the {trouble} at {place}"] }
  - { of: [town_fined], weight: 8, text: ["Regulator fines the town {sum}"] }
  - { of: [was_behind_it], weight: 6, text: ["{subject} is named over the {trouble}"] }
  - { of: [run_over], weight: 22, text: ["{subject} is killed by a taxi"] }
  - { of: [knocked_down], weight: 8, text: ["Taxi knocks down {subject}"] }
  - { of: [driver_arrested], weight: 10, text: ["Taxi driver arrested after a chase"] }
  - { of: [went_unfunded], weight: 14, text: ["Empty treasury leaves {place} short", "No money for {place}"] }
  - { of: [bulldozed], weight: 10, text: ["Town hall bulldozes {place}", "{place} falls to the bulldozer"] }
  - { of: [plant_removed], weight: 8, text: ["Power plant pulled down"] }
  - { of: [plant_built], weight: 6, text: ["New power plant comes on line"] }
  - { of: [tax_set], weight: 6, text: ["Tax set at {count:cent|cents} in the dollar"], otherwise: ["An end to tax"] }
  - { of: [built], weight: 4, text: ["Builders finish {place}"] }
  - { of: [fell_dark], weight: 5, text: ["Lights out at {place}"] }
  - { of: [fell_roadless], weight: 5, text: ["{place} is cut off"] }
  - { of: [fell_smoky], weight: 5, text: ["Smoke drives tenants from {place}"] }
  - { of: [won_lottery], weight: 9, text: ["{subject} wins {sum}", "A lucky ticket for {subject}"] }
  - { of: [orphaned], weight: 9, text: ["A child is left an orphan"] }
  - { of: [business_closed], weight: 6, text: ["{place} shuts its doors", "The end for {place}", "Shutters down at {place}"] }
  - { of: [business_shrank], weight: 3, text: ["Jobs go at {place}", "{place} cuts back"] }
  - { of: [evicted], weight: 5, text: ["Tenants turned out of {place}", "Eviction at {place}"] }
  - { of: [lost_home], weight: 5, text: ["Nowhere to go from {place}"] }
  - { of: [inherited_business], weight: 5, text: ["{place} stays in the family"] }
  - { of: [give_birth_to_twins], weight: 4, text: ["Twins for {subject}"] }
  - { of: [business_opened], weight: 4, text: ["A new {trade} for {town}", "{place} opens for business"] }
  - { of: [export_price_fell], weight: 3, text: ["Slump in {good}"] }
  - { of: [business_grew], weight: 2, text: ["{place} is hiring", "Good times at {place}"] }
