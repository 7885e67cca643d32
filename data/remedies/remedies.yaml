# What can be ordered for a known incident: each remedy once, and only one that repairs.
#   price, price_by  dollars, times a curve over each figure, the threat's `job` and the district's size
#   hours            until it takes effect; a repair's also go by the `job`, and are slowed by the stressors
#   recurs           the chance that the same fault comes back
#   compensates      the price is shared among the people whom the incident reached
#   on_credit        even past the overdraft, so that no town is left without a way to mend things
#   stands_in        only while no repair is ordered
#   neglect          multiplies the harm of each day's neglect, and `cascades` the odds of a cascade
# A remedy wins back no more local trust than its incident has cost.

- id: patch
  label: Patch it
  ordered: a stopgap
  summary: Quick and cheap. It may not hold, and each one leaves the district a little more worn.
  price: 5000
  price_by: { infrastructure: { linear: [[0, 2.5], [60, 1], [100, 0.5]] } }
  hours: 4
  repairs: true
  on_credit: true
  recurs: 0.3
  effects: [local_trust +3, infrastructure -2, underfunding +1]

- id: upgrade
  label: Upgrade
  ordered: an upgrade
  summary: Slow and dear. It holds, and the whole district fails less often afterwards.
  price: 46000
  price_by: { wealth: { linear: [[0, 0.85], [50, 1], [100, 1.5]] } }
  hours: 72
  repairs: true
  recurs: 0.05
  effects: [local_trust +8 after 14d, infrastructure +10, stability +1.2, underfunding -3, inequality -3 in poor, inequality +2 in rich]

- id: reroute
  label: Reroute
  ordered: a rerouting
  summary: The quickest and cheapest, by borrowing from another district. It seldom lasts.
  price: 2600
  hours: 2
  repairs: true
  recurs: 0.8
  only_for: [energy, water, communications, transport, commerce]
  effects: [local_trust +1, trust_elsewhere -5, sole_supplier -2]

- id: payout
  label: Pay out
  ordered: a payout
  summary: Money for those whom it reached. It buys a month's patience, and mends nothing.
  price: 2600
  price_by: { reached: { linear: [[1, 0.4], [100, 2], [2000, 16], [100000, 400]] } }
  hours: 0
  compensates: true
  only_for: [energy, water, public_services, commerce, housing]
  neglect: 0.6
  effects: [local_trust +10 for 30d, inequality +2 in rich, inequality -1 in poor]

- id: inquiry
  label: Hold an inquiry
  ordered: an inquiry
  summary: It satisfies the regulator and unsettles the town hall. It may turn something up, and mends nothing.
  price: 1000
  hours: 0
  only_for: [energy, water, public_services]
  effects: [local_trust +10, pressure -12, stability -3, split_authority -3]
  risk: { chance: 0.25, instead: [local_trust -8, trust -8, pressure -12, stability -3] }

- id: statement
  label: Make a statement
  ordered: a statement
  summary: A promise to act. It halves the harm of waiting for two days, and is remembered if it is broken.
  price: 160
  hours: 0
  stands_in: true
  neglect: 0.5
  effects: [spin +5]
  promise: { hours: 48, broken: [local_trust -10, spin +10, legitimacy -2] }

- id: nothing
  label: Do nothing
  ordered: that nothing be done
  summary: It costs no money. The fault stays, and is more likely to spread.
  price: 0
  hours: 0
  stands_in: true
  cascades: 1.5
  effects: [local_trust -3]

# These take the place of a usual remedy, for the threats that are `answered_by` them. An order for that one means this.

- id: investigate
  instead_of: patch
  label: Put officers on it
  ordered: a watch on the streets
  summary: Quick and cheap. The thieves lie low, and may be back when the watch is called off.
  price: 4000
  hours: 8
  repairs: true
  on_credit: true
  recurs: 0.3
  effects: [local_trust +3, crime -2, underfunding +1]

- id: secure
  instead_of: upgrade
  label: Locks and lighting
  ordered: new locks and street lights
  summary: Slow and dear. It holds, and the whole district is the better for it.
  price: 40000
  hours: 72
  repairs: true
  recurs: 0.05
  effects: [local_trust +8 after 14d, infrastructure +8, crime -6, inequality -3 in poor, inequality +2 in rich]

- id: negotiate
  instead_of: patch
  label: Talk them round
  ordered: talks
  summary: Quick and cheap. They go back with promises, and may come out again.
  price: 2000
  hours: 12
  repairs: true
  on_credit: true
  recurs: 0.35
  effects: [local_trust +2, spin +3]

- id: concede
  instead_of: upgrade
  label: Meet their demands
  ordered: a settlement
  summary: Dear, and it ends the grievance for good.
  price: 40000
  hours: 24
  repairs: true
  recurs: 0.05
  effects: [local_trust +8, stability +3, underfunding -3, inequality -4]
