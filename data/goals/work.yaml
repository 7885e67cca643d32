# What people set their hearts on in study, work and money.
# docs/modding.md explains each field. Having a goal is a state, which events and considerations read.

- id: get_a_degree
  text: "get a degree"
  occasion: { when: [age >= 14, age <= 30, not graduate, not at_college] }
  chance: 0.3
  threshold: 13
  for: [ambitious 26, urged_on 18, good_marks 12, evicted_as_a_child 14]
  against: [unambitious 20, poor_marks 20, children_at_home 14]
  reached: [{ upon: [graduated] }]
  lost:
    - { upon: [dropped_out, could_not_pay_fees], when: [not studying, age < 25], text: "{subject:she|he} had had to leave the course" }
    - { when: [age >= 40, not at_college], text: "at {age} {subject:she|he} felt that the time for it had gone by" }
  years: 12
  in_vain:
    - { when: [employed], text: "College is full-time, and {subject} was {post} by then, with {pay} a month to lose." }
    - { text: "College takes years without a wage, and {subject} had never got to the end of them." }

- id: rise_at_work
  text: "win a promotion"
  occasion: { when: [age >= 21, age < 55, employed, not owner, can_rise, years_since_job_change >= 1] }
  chance: 0.7
  threshold: 12
  for: [career_minded 28, children_at_home 6, evicted_as_a_child 14, low_wage 6]
  against: [unambitious 20, content 10, good_wage 12]
  reached: [{ upon: [promoted] }]
  lost:
    - { upon: [retired, resigned, gave_up_work_for_home, became_unfit_for_work, laid_off, let_go, dismissed, sacked_over_arrest], text: "{subject:she|he} no longer had the job" }
    - { upon: [business_opened, took_over, inherited_business, bought_the_business, was_handed_the_business], text: "{subject:she|he} had become {subject:her|his} own boss, with nobody above {subject:her|him}" }
  years: 9
  in_vain:
    - { when: [not can_rise], text: "{subject} was {post}, and there was no higher post to be had there." }
    - { when: [not ready_to_rise, years_since_job_change < 4], text: "{subject} had changed jobs, and with {experience} had not yet learnt all that the next rank called for." }
    - { when: [not ready_to_rise], text: "{subject} was still {post}, and the next rank called for skills that the work had not taught {subject:her|him}." }
    - { text: "{subject} had the skills for the next rank, but others held every place in it." }

- id: earn_more
  text: "earn $3,000 a month"
  occasion: { when: [age >= 19, age < 55, employed, not owner, wage < 3000] }
  chance: 0.3
  threshold: 15
  for: [low_wage 16, hard_up 16, ambitious 14, heavy_rent 12, small_child 8]
  against: [unambitious 14, content 10]
  reached: [{ upon: [changed_jobs, hired, promoted, got_a_raise, pay_was_raised, went_full_time], when: [wage >= 3000] }]
  lost:
    - { upon: [retired], text: "{subject:she|he} had retired" }
    - { upon: [business_opened, took_over, inherited_business, bought_the_business, was_handed_the_business], text: "{subject:she|he} had a business of {subject:her|his} own now" }
  years: 8
  in_vain:
    - { when: [not employed], text: "By then {subject} had no job at all." }
    - { when: [wage < 3000], text: "{subject} was {post}, and was still on only {pay} a month." }

- id: get_back_to_work
  text: "get back into work"
  occasion: { upon: [laid_off, let_go, dismissed, sacked_over_arrest], when: [age < 60, not employed] }
  chance: 0.5
  threshold: 20
  for: [children_at_home 16, hard_up 18, ambitious 14, evicted_as_a_child 16]
  against: [well_off 14, unambitious 12]
  reached: [{ upon: [hired, business_opened] }]
  lost:
    - { upon: [retired, went_back_to_study, stayed_at_home, became_unfit_for_work], text: "{subject:she|he} had stopped looking" }
  years: 3
  in_vain: [{ text: "{subject} had been without work since {idle}." }]

- id: run_a_business
  text: "run a business of {subject:her|his} own"
  occasion: { when: [age >= 23, age < 50, in_labour_force, not owner] }
  chance: 0.25
  threshold: 20
  for: [ambitious 20, bold 20, lost_job 16, weary 8, came_into_money 30]
  against: [cautious 16, went_bust 40, unproven 10]
  reached: [{ upon: [business_opened, took_over, inherited_business, bought_the_business, was_handed_the_business] }]
  lost:
    - { when: [age >= 58], text: "at {age} {subject:she|he} felt that the time for it had gone by" }
  years: 18
  in_vain: [{ text: "It takes empty premises, a trade that the town is short of and the nerve at that moment, and those had never come together for {subject}." }]

- id: retire_early
  text: "retire before sixty-four"
  occasion: { when: [age >= 50, age < 59, employed] }
  chance: 0.4
  threshold: 11
  for: [unambitious 22, well_off 6, health_scare 20, weary 14, bad_heart 14]
  against: [ambitious 18, hard_up 20]
  reached: [{ upon: [retired], when: [age < 64, not cancer, not dependent] }]
  lost:
    - { upon: [retired], when: [age < 64], text: "it was illness that had stopped {subject:her|him} working, and not choice" }
    - { upon: [laid_off, let_go, dismissed, sacked_over_arrest], text: "{subject:she|he} had lost {subject:her|his} job, and could no longer pick {subject:her|his} time" }
    - { when: [age >= 64], text: "{subject:she|he} was sixty-four, and had not retired" }
  in_vain:
    - { when: [months_saved < 3], text: "The household had too little put by." }
    - { text: "Each time that {subject} had thought of it, going on had seemed easier than stopping." }

- id: put_money_by
  text: "put by enough to live on for a year"
  occasion: { when: [age >= 22, age < 60, employed, months_saved < 6] }
  chance: 0.8
  threshold: 11
  for: [cautious 20, evicted_as_a_child 26, was_evicted 22, lost_job 14, went_bust 24, small_child 6]
  against: [bold 14]
  reached:
    - { when: [months_saved >= 12], text: "{subject} was on {pay} a month as {post}, and what was left over had mounted up to a year's keep" }
    - { when: [months_saved >= 12], text: "more had come in than the household spent, month after month, and it had mounted up to a year's keep" }
  years: 15
  in_vain:
    - { when: [employed, not owner], text: "{subject} earned {pay} a month as {post}, and too little had been left over for the household to save a year's keep." }
    - { text: "Too little had been left over each month for the household to save a year's keep." }

- id: clear_a_debt
  text: "pay {other} back"
  toward: trigger
  occasion: { answers: [lent_money], when: [in_debt] }
  threshold: 10
  for: [owes_a_kindness 14, cautious 12, fond 8]
  against: [bold 12]
  reached: [{ upon: [repaid_a_loan] }]
  lost:
    - { upon: [never_repaid], text: "{subject:she|he} had never found the money" }
  years: 4

- id: repay_a_kindness
  text: "do {other} a good turn in return"
  toward: trigger
  occasion: { answers: [gave_a_roof, lent_money] }
  chance: 0.6
  threshold: 18
  for: [owes_a_kindness 14, fond 10, sociable 10, even_temper 8]
  against: [quick_temper 10]
  reached: [{ upon: [did_a_good_turn, lent_money, gave_a_roof, became_a_carer, made_room_for_parent, took_on] }]
  years: 25
  in_vain: [{ text: "{subject} had done {other} no good turn in all that time." }]
