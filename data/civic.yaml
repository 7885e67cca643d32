# Districts, standing and the town hall. A gauge runs from 0 to 100. docs/modding.md lists the figures that
# an `if` can test, and the form of an effect.

districts:
  # How many a town has, by its residents. One that has formed never goes.
  count: { linear: [[1, 1], [150, 2], [450, 4], [1000, 6], [1900, 8], [8000, 14], [20000, 20], [100000, 36]] }
  # A district is called after a street in it, with one of these.
  name_endings: [End, Green, Fields, Cross, Hill, Side, Gate, Common, Quarter, Vale, Rise, Wharf]
  # By its adults' mean income against the whole town's.
  wealth: { linear: [[0.75, 5], [0.92, 25], [1, 50], [1.1, 78], [1.3, 95]] }
  # Inequality has its victims below the first wealth, and favours those from the second.
  poor_below: 35
  rich_from: 68
  # These five go by wealth. Trust and infrastructure start there, and each day settle back by a share.
  infrastructure: { linear: [[8, 12], [40, 44], [55, 58], [90, 90]] }
  trust: { linear: [[8, 38], [40, 58], [55, 66], [90, 78]] }
  influence: { linear: [[8, 0.2], [40, 0.6], [55, 0.9], [90, 2]] }
  media: { linear: [[8, 0.4], [40, 0.7], [55, 0.9], [90, 1.8]] }
  # A fault stays hidden for this long, give or take a third, times its site's obscurity.
  hours_hidden: { linear: [[8, 150], [25, 84], [40, 36], [55, 18], [90, 6]] }
  trust_settles: 0.004
  infrastructure_settles: 0.0004
  # Multiplies the odds of every incident and cascade, by infrastructure.
  failure: { linear: [[0, 3.5], [20, 2.4], [45, 1.4], [60, 1], [85, 0.45], [100, 0.3]] }
  # Multiplies those of incidents and the prices of remedies, by its residents.
  size: { linear: [[0, 0], [30, 0.25], [110, 0.8], [250, 1], [1000, 1.8], [3000, 3]] }
  # Each stressor tells between so many times as strongly in one district as it does in the town.
  exposure: [0.8, 2]

# Each starts where it rests, and settles back by a share each day. Trust here is only what is added to the
# districts' own.
gauges:
  trust: { rests_at: 0, settles: 0.008 }
  pressure: { rests_at: 18, settles: 0.003 }
  stability: { rests_at: 75, settles: 0.003 }
  legitimacy: { rests_at: 82, settles: 0.001 }
  health: { rests_at: 75, settles: 0.01 }
  crime: { rests_at: 22, settles: 0.005 }
  underfunding: { rests_at: 60, settles: 0.001 }
  thin_stocks: { rests_at: 70, settles: 0.002 }
  sole_supplier: { rests_at: 50, settles: 0.002 }
  split_authority: { rests_at: 50, settles: 0.002 }
  inequality: { rests_at: 70, settles: 0.001 }
  spin: { rests_at: 0, settles: 0.004 }

# What happens each midnight.
daily:
  - { if: [quiet_days >= 7, pressure > 10], then: [pressure -0.28] }
  - { if: [quiet_days >= 7, stability < 85], then: [stability +0.14] }
  - { if: [quiet_days >= 7, thin_stocks > 40], then: [thin_stocks -0.05, sole_supplier -0.04, split_authority -0.04] }
  - { if: [neglected >= 1], then: [thin_stocks +1, sole_supplier +1, split_authority +1] }
  - { if: [neglected < 1, trust >= 40, stability < 60], then: [stability +0.15] }
  - { if: [neglected < 1, pressure > 40], then: [pressure -0.2] }
  - { if: [trust < 30], then: [underfunding +0.17] }
  - { if: [trust < 25], then: [stability -2] }
  - { if: [stability > 50, legitimacy < 90], then: [legitimacy +0.017] }
  - { if: [pressure >= 70], then: [legitimacy -0.3] }
  - { if: [health < 45], then: [trust -0.1, pressure +0.2] }
  - { if: [crime > 50], then: [trust -0.06, stability -0.1] }
  # A village polices and nurses itself, and draws its water from wells.
  - { if: [residents >= 450, police_cover < 50], then: [crime +0.15] }
  - { if: [residents >= 450, police_cover < 10], then: [crime +0.15] }
  - { if: [police_cover >= 80, crime > 15], then: [crime -0.1] }
  - { if: [residents >= 900, care_cover < 50], then: [health -0.1] }
  - { if: [residents >= 450, water_cover < 50], then: [health -0.15] }

incidents:
  # From when it is found, with no repair ordered. The second is divided by the district's media attention.
  neglected_after_hours: 24
  in_the_news_after_hours: 60
  each_day_unanswered: [pressure +1]
  each_day_neglected: [local_trust -1.5, spin +2]
  each_day_under_repair: [pressure +0.2]
  # These multiply the odds of an incident: by the number that are neglected in its district; by the cover
  # of the service that guards against it; for a site that lacks something strategic, which also slows its
  # repair; and for a provider with no staff.
  odds_by_neglected: { linear: [[0, 1], [4, 1.8]] }
  by_cover: { linear: [[0, 1.8], [1, 0.8]] }
  unbacked: 1.3
  unstaffed: 2
  # The share of its work that a business loses without something operational.
  slowed_by: 0.3
  # The day's odds of a cascade, by how the site relies on what has failed, and at most.
  cascade_critical: 0.3
  cascade_operational: 0.1
  likeliest_cascade: 0.95
  # From any one incident.
  most_cascades: 4
  recurs_in_days: [15, 100]
  # Multiplies the time that a repair takes: crews drag their feet for a town hall that they do not respect.
  repairs_by_legitimacy: { linear: [[10, 2], [60, 1]] }
  # Whatever multiplied an incident's odds by this much or more is given as a reason for it.
  worth_telling: 1.15
  # An incident strikes between this share of its threat's `most` victims and all of them, before cover saves any.
  least_toll: 0.5
  # A threat whose victims are among the `neighbours` reaches the homes within so many steps of its site.
  neighbours_within: 4

# The culprit of an incident is one of those in a `lawless` state: a local if any is, and the most reckless. With none, there is no
# incident, unless a scenario calls for it. Nobody who owns a business is suspected.
culprits:
  # A suspect's age, in years.
  from_age: 18
  below_age: 60
  # How many people are suspected.
  suspects: 12
  # How many of the town's adults are looked at, at most, to find those.
  searched: 2000

# What each does at 100, and in proportion below that. Threats say which make them more likely.
stressors:
  underfunding_slows_repairs: 0.3
  thin_stocks_hasten_hours: 24
  # In transport and commerce.
  thin_stocks_worsen_cascades: 0.5
  # The chance that a fault of supply strikes twice. Its level is also that of a cascade's leaving its district.
  sole_supplier_doubles: 0.5
  split_authority_slows_repairs: 0.4
  split_authority_worsens_neglect: 0.2
  spin_worsens_neglect: 0.15
  # In poor, middling and rich districts. No loss is scaled to less than `least_loss`.
  inequality_scales_losses: [0.8, 0.3, -0.4]
  least_loss: 0.3

money:
  # Dollars a month from outside, for each resident whom a service covers, less the share of buildings that are down.
  dues: { power: 9, water: 8, lines: 5, freight: 7, police: 11, fire: 8 }
  # A small town gets more a head, or it could not staff them.
  dues_by_residents: { linear: [[300, 2.2], [500, 1.85], [800, 1.2], [1000, 1]] }
  # So does a poor one, unless you are its mayor. Otherwise an empty treasury would shut the services that earn them, for good.
  councils_dues_by_treasury: { linear: [[0, 2], [450000, 1]] }
  # The takings from trade, for each worker in commerce or transport. Each carrier or seller of food that is down takes a share
  # off them, or less where the town has more than so many.
  tolls: { a_worker: 30, lost_for_each: 0.3, felt_among: 12 }
  tax_paid_by_trust: { step: [[0, 0.6], [30, 1]] }
  # These two, and loans, are in dollars for a town of 2,000, and go by `scale` over its residents.
  fine_by_pressure: { linear: [[45, 0], [50, 8000], [100, 60000]] }
  overdraft: 160000
  scale: { linear: [[0, 0.2], [500, 0.5], [2000, 1], [20000, 5], [100000, 20]] }

# A town begins with the first. The price is in dollars a month.
inspections:
  - { id: none, label: "None", delay: 1, per_resident: 0 }
  - { id: regular, label: Regular, delay: 0.55, per_resident: 3 }
  - { id: strict, label: Strict, delay: 0.25, per_resident: 8 }

lenders:
  - { id: county, label: The county, lends: 200000, interest: 5, months: 36, if: [legitimacy >= 40], effects: [pressure +15] }
  - { id: bankers, label: Foreign bankers, lends: 300000, interest: 11, months: 24, if: [stability >= 20], effects: [stability -8] }

usual_policy: balanced
# A term of this length runs from one election to the next. You or a scenario may choose one with an end of its own.
usual_term_days: 1440

# How a term ends. Of several that fall due together, the first here counts.
endings:
  - { notice: mayor_overthrown, label: Overthrown, loss: true, if: [stability < 5], summary: Stability falls below 5. }
  - { notice: mayor_faced_revolt, label: Revolt, loss: true, if: [legitimacy < 10], summary: Legitimacy falls below 10. }
  - { notice: mayor_voted_out, label: Voted out, loss: true, if: [trust < 15], for_days: 30, 
      summary: "You lose an election. One is called early if trust stays below 15 for 30 days." }
  - { notice: mayor_went_bankrupt, label: Bankrupt, loss: true, if: [budget < 0], for_days: 14, summary: The treasury stays in debt for 14 days. }
  - { notice: mayor_saw_collapse, label: Collapse, loss: true, if: [districts_down >= 60], for_days: 21,
      summary: Three districts in five have over half of their buildings down for 21 days. }
  - { notice: mayor_served, label: Term served, if: [days_left <= 0], summary: You are still in office on its last day. }
  - { notice: mayor_fell_short, label: Fell short, loss: true, by_aims: true, summary: "The scenario's aims are not met on that day." }
  - { notice: mayor_resigned, label: Resigned, loss: true, chosen: true, summary: You may resign at any time. }
  - { notice: mayor_retired, label: Retired, chosen: true, if: [days_in_office >= 360], summary: You may retire with honour after 360 days. }
