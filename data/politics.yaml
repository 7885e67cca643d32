# Elections, petitions and what people make of a mayor. What they can ask for is in demands/, how they weigh a ballot in
# decisions/politics.yaml, and a career's steps in milestones/.

elections:
  every_days: 1440
  # Candidates declare, and are polled each month, for so long beforehand. A recall has its own, shorter time.
  campaign_days: 360
  recall_days: 14
  # When the polls close.
  hour: 20
  # With fewer, an election is put off for a year.
  least_voters: 20
  # The most on a ballot. A mayor may run again even if it is full.
  nominees: 3
  # While there is room, so many voters are sounded out every ten days, and as many again who have a grievance.
  sounded_out: 30
  polled: 200
  # How many demands a resident runs on, and how many the player may pledge.
  planks: 2
  most_pledges: 3
  # The share of a demand's points that goes to whoever promises it.
  platform_counts_for: 0.5
  days_to_keep_a_pledge: 540

# Whether someone goes to the polls: these points, more for having a clear favourite, and a lifelong habit either way.
turnout:
  wanted:
    threshold: 13
    for: [sixties 8, house_proud 7, went_to_college 7, sociable 4]
    against: [young 10, needs_care 25, low_spirits 4]
  by_lead: { linear: [[0, 0], [10, 6], [40, 18]] }
  habit: 22

# How word gets about.
word:
  # People tell their kin, and whoever they like this well, on meeting them within so many days of what happened.
  close_from_warmth: 15
  told_for_days: 360
  # The share who take the paper, and what a story in it weighs with them by how many people it is about.
  readers_by_age: { linear: [[18, 0.45], [45, 0.7], [70, 0.85]] }
  story_by_people: { linear: [[1, 0.3], [10, 0.5], [100, 1.4]] }
  forgotten_below: 6

# What people thank or blame a mayor for. An entry of a kind in `upon` is such a matter if its causes lead, in so many `steps`,
# to a mayor's act of a kind in `by`. One case weighs 100 when it is fresh. Considerations read them as `vote.lived_ID`,
# `vote.told_ID` and `vote.read_ID`.
matters:
  - { id: home, label: lost their home, upon: [lost_home, moved], by: &razing [bulldozed, road_removed, plant_removed], steps: 2,
      everyone: true, told: true, printed_from: 4, years_to_halve: 4 }
  - { id: job, label: lost their job, upon: [laid_off, let_go], by: [bulldozed, road_removed, plant_removed, funding_set, levy_set, enacted], steps: 3,
      told: true, printed_from: 4, years_to_halve: 3 }
  - { id: driving, label: were knocked down or killed by the taxi, upon: [knocked_down, run_over], by: [knocked_down, run_over], steps: 0,
      told: true, printed_from: 1, years_to_halve: 4 }
  - { id: bereavement, label: lost someone to the taxi, upon: [widowed, orphaned, lost_parent, lost_child, lost_sibling, lost_grandchild, lost_grandparent, lost_housemate, mourned],
      by: [run_over], steps: 2, told: true, years_to_halve: 12 }
  - { id: exodus, label: left town, upon: [left_town], by: [tax_set, levy_set, funding_set, bulldozed, plant_removed], steps: 3,
      everyone: true, printed_from: 6, years_to_halve: 1.5 }
  - { id: health, label: "fell ill, or went without a doctor", upon: [was_treated_elsewhere, drank_from_a_foul_well], by: [funding_set, bulldozed], steps: 2,
      years_to_halve: 2 }
  - { id: neglect, label: suffered by trouble that went unanswered, upon: [incident_dragged_on], by: [took_office], steps: 1,
      told: true, printed_from: 1, years_to_halve: 1.5 }
  - { id: refusal, label: had a petition refused, upon: [were_turned_down], by: [refused_a_petition], steps: 1, everyone: true, years_to_halve: 1.5 }
  - { id: snub, label: had a petition ignored, upon: [were_ignored], by: [took_office], steps: 1, everyone: true, told: true, years_to_halve: 2.5 }
  - { id: protest, label: came out in protest, upon: [protest_held], by: [took_office, made_a_promise], steps: 2, everyone: true, printed_from: 1, years_to_halve: 1.5 }
  - { id: broken_promise, label: were let down by a broken promise, upon: [promise_was_broken], by: [made_a_promise], steps: 1,
      everyone: true, printed_from: 1, years_to_halve: 3 }

  - { id: roof, label: found a home, good: true, upon: [rehoused, arrived, moved, home_taken_over], by: [built, enacted, zoned_homes], steps: 2,
      everyone: true, years_to_halve: 2 }
  - { id: work, label: found work, good: true, upon: [hired], by: [built, funding_set, zoned_shops, zoned_workshops], steps: 4, years_to_halve: 2 }
  - { id: relief, label: had a fault put right, good: true, upon: [incident_ended, compensated], by: [remedy_ordered], steps: 1, everyone: true, years_to_halve: 1 }
  - { id: granted, label: had a petition granted, good: true, upon: [had_their_way],
      by: [built, park_laid, plant_built, zoned_homes, zoned_shops, zoned_workshops, tax_set, funding_set, enacted, works_begun], steps: 1,
      everyone: true, told: true, years_to_halve: 3 }
  - { id: kept_promise, label: had a promise kept, good: true, upon: [promise_was_kept], by: [made_a_promise], steps: 1,
      everyone: true, printed_from: 1, years_to_halve: 3 }
  - { id: ride, label: were driven where they were going, good: true, upon: [rode_taxi], by: [rode_taxi], steps: 0, years_to_halve: 2 }

petitions:
  # This often, so many voters think of getting one up.
  every_days: 10
  sounded_out: 3
  # No petition follows another sooner than this.
  days_apart: 40
  # By residents.
  least_signers: { linear: [[30, 3], [300, 5], [1000, 9], [10000, 20]] }
  most_signers: 40
  most_open: 3
  days_to_answer: 45
  days_to_keep_a_promise: 180
  days_before_asking_again: 900
  # So many who are let down must turn out, for it to be a protest.
  least_protest: 3
  strike_days: 5
  # How far a demand asks for funding to be raised, and the income tax cut.
  funding_step: 25
  tax_step: 1

effects:
  # In its district or, if it is the whole town's, in each.
  of_a_protest: [local_trust -3, stability -3]
  # When you are elected from out of office.
  of_a_mandate: [stability +50, legitimacy +40, trust +10]
  # When you are overthrown or ruined, and the county puts the town back on its feet.
  of_a_rescue: [stability +50, legitimacy +30, pressure -30, underfunding -40, infrastructure +30]

# How a resident governs, by the months of spending that the treasury holds.
mayors:
  spends_above_months: 3
  retrenches_below_months: 2
  # They grant a petition that they agree with, that so large a share of the town has signed, or that can be built for
  # such a share of a month's spending.
  trifle: 0.05
  yields_to_share_of_residents: 0.03
  # They build no service that would cost more to run than this share of the town's income.
  most_new_upkeep: 0.25
  # The mayor of a smaller place builds nothing, since it would outgrow its wells and its neighbours' help long before it could pay for services.
  builds_from_residents: 200

# A career's opening treasury, and how often its incidents begin, in per cent of the usual.
career_treasury: 120000
career_incident_rate: 30
