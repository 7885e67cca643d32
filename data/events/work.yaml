# Jobs, retirement and luck with money. Those that are options in decisions/work.yaml have rates that say
# only how often the question comes up.

- id: retired_elsewhere
  topic: work
  news: backstage
  text: ["{subject} came with a pension earned elsewhere."]
  upon: [arrived]
  when: [age >= 65, not retired]
  effects: [start retired]

- id: applied
  topic: work
  news: backstage
  text: ["{subject} applied to be {job} at {place}."]
  upon: [heard_of_work]
  when: [in_labour_force, not employed, age < 65, not gravely_ill, not dependent]
  rate: 4
  factors:
    - { of: age, curve: { linear: [[45, 1], [62, 0.6]] } }
    # The longer someone is out of work, the less often they look.
    - { of: years_since_job_change, curve: { linear: [[0.5, 1], [2, 0.5]] } }
    - { of: get_back_to_work, times: 1.5 }
  effects: [apply_for_job]

- id: applied_elsewhere
  topic: work
  news: backstage
  text: ["{subject} applied to be {job} at {place}."]
  when: [employed, not owner, age < 60]
  in_mind_when: [years_since_job_change >= 1]
  rate: 0.82
  factors:
    - { of: weary, times: 3 }
    - { of: earn_more, times: 2 }
    - { of: age, curve: { linear: [[20, 2.4], [30, 1.5], [50, 1]] } }
  effects: [apply_for_job]

- id: took_on
  topic: work
  news: backstage
  text: ["{subject} offered {applicant} a job as {job} at {place}."]
  roles: [{ name: applicant }]
  answers: [applied, applied_elsewhere]
  when: [owner]
  effects: [offer_job to applicant]

- id: turned_away
  topic: work
  news: passing
  text: ["{subject} turned {applicant} down for a job."]
  why: ["By then the post was no longer open."]
  roles: [{ name: applicant, search: remembered }]
  answers: [applied, applied_elsewhere]
  effects: [cool applicant by 4]

- id: hired
  topic: work
  news: routine
  text:
    - "{subject} was hired as {job} at {place}."
    - "{subject} started work as {job} at {place}."
  upon: [arrived, applied]
  aside: &done_before ["It was not new work to {subject:her|him}, for {subject:she|he} had once been {former}."]
  answers: [took_on]
  when: [in_labour_force, not employed, age < 65, not gravely_ill]
  effects: [take_job]

- id: changed_jobs
  topic: work
  news: routine
  text: ["{subject} changed jobs, to work as {job} at {place}."]
  aside: *done_before
  upon: [applied_elsewhere]
  answers: [took_on]
  when: [employed, not owner, age < 60]
  effects: [change_job]

- id: grew_weary
  topic: work
  news: passing
  text: ["{subject} grew weary of {subject:her|his} job."]
  why: ["{subject} had been working as {post}, and had come to want a change.", "{subject} had tired of the old job after {service} in it."]
  when: [employed, not owner, not weary, age < 60, years_since_job_change >= 1]
  rate: 0.33
  factors:
    - { of: age, curve: { linear: [[20, 3], [32, 1.2], [55, 0.5]] } }
    - { of: job_taste, curve: { linear: [[0, 4], [25, 2.4], [30, 0.85]] }, neutral: 50 }
    - { of: years_since_job_change, curve: { linear: [[1, 0.9], [5, 1.6], [12, 2]] }, neutral: 1 }
    - { of: works_late, times: 1.6 }
    - { of: commute, curve: { linear: [[20, 1], [50, 1.6]] } }
  effects: [start weary]

- id: settled_into_the_job
  topic: work
  news: backstage
  text: ["{subject}'s weariness with work wore off."]
  after: { state: weary, days: 900 }
  effects: [end weary]

- id: clashed_at_work
  topic: work
  news: passing
  text: ["{subject} had words with {colleague} at work."]
  why:
    - "They were very different people ({contrast}), and had to work side by side."
    - "They had rubbed each other up the wrong way at every meeting, and had to work side by side."
  roles: [{ name: colleague, relation: colleague }]
  when: [employed, colleague.liked <= -10]
  rate: 0.1
  factors:
    - { of: temper, curve: { linear: [[0, 0.2], [50, 0.9], [100, 2.4]] } }
  effects: [cool colleague by 10]

- id: resolved_to_found
  topic: business
  news: backstage
  text: ["{subject} took the lease of {place}, to open a new {trade}."]
  upon: [saw_an_opening]
  effects: [found_business]

- id: warned_for_slacking
  topic: work
  news: passing
  text: ["{subject} was warned for slack work."]
  why: ["{subject} had never been one to work harder than {subject:she|he} had to."]
  when: [employed, not owner, not on_warning, ambition < 40]
  rate: 0.03
  factors:
    - { of: weary, times: 2 }
    - { of: spirits, curve: &by_low_spirits { linear: [[25, 3], [50, 1.4], [65, 1], [85, 0.7]] } }
  effects: [start on_warning]

- id: warned_for_temper
  topic: work
  news: passing
  text: ["{subject} lost {subject:her|his} temper at work, and was warned for it."]
  why: ["{subject} had always had a quick temper."]
  when: [employed, not owner, not on_warning, temper > 60]
  rate: 0.035
  factors:
    - { of: new_parent, times: 2 }
    - { of: spirits, curve: *by_low_spirits }
  effects: [start on_warning]

- id: stayed_away
  topic: work
  news: passing
  text: ["{subject} was warned for staying away from work."]
  why: ["{subject} had kept staying away from work, with no excuse."]
  when: [employed, not owner, not on_warning, days_missed >= 3]
  rate: 0.012
  factors:
    - { of: days_missed, curve: { linear: [[2, 1], [5, 20], [10, 200], [20, 900]] }, neutral: 2 }
  effects: [start on_warning]

- id: stayed_away_again
  topic: work
  news: backstage
  text: ["{subject} went on staying away from work."]
  when: [employed, not owner, on_warning, days_missed >= 3]
  because: [on_warning]
  rate: 18

- id: slacked_on_a_warning
  topic: work
  news: backstage
  text: ["{subject} was caught slacking while on a warning."]
  when: [employed, not owner, on_warning, ambition < 40]
  because: [on_warning]
  rate: 0.6

- id: flared_up_on_a_warning
  topic: work
  news: backstage
  text: ["{subject} lost {subject:her|his} temper at work while on a warning."]
  when: [employed, not owner, on_warning, temper > 60]
  because: [on_warning]
  rate: 0.6

- id: warning_lapsed
  topic: work
  news: backstage
  text: ["The warning that {subject} had had at work lapsed."]
  after: { state: on_warning, days: 540 }
  effects: [end on_warning]

- id: dismissed
  topic: work
  news: notable
  text: ["{subject} was dismissed from {place}."]
  why: ["It was a second offence, and nobody is warned twice."]
  upon: [stayed_away_again, slacked_on_a_warning, flared_up_on_a_warning]
  when: [employed, not owner, on_warning]
  effects: [leave_job, start sacked, start unwelcome, end on_warning]

- id: dismissal_forgotten
  topic: work
  news: backstage
  text: ["The firm that had dismissed {subject} no longer held it against {subject:her|him}."]
  after: { state: unwelcome, days: 5400 }
  effects: [end unwelcome]

- id: let_go
  topic: work
  news: notable
  text: ["{subject} was let go as {job} at {place}."]
  why:
    - "It was nothing that {subject} had done. {subject:She|He} had worked out of town for {service}, where jobs are insecure: firms there cut staff every year, and this time the job that went was {subject:hers|his}."
    - "It was nothing that {subject} had done. Jobs out of town are insecure, and this time it was {subject:hers|his} that was cut."
  when: [works_out_of_town]
  rate: 0.1
  effects: [leave_job]

- id: claimed_benefit
  topic: money
  news: backstage
  text: ["{subject} claimed unemployment benefit."]
  upon: [laid_off, let_go]
  when: [not employed]
  effects: [start on_benefit]

- id: benefit_ran_out
  topic: money
  news: routine
  text: ["{subject} was still out of work when {subject:her|his} benefit ran out."]
  why:
    - "{subject} had been out of work for six months, which is as long as benefit lasts. In that time {subject:she|he} had tried for {refusals}, and been turned down."
    - "{subject} had been out of work for six months, which is as long as benefit lasts. Word of a vacancy comes only now and then, and none that had reached {subject:her|him} was both open to {subject:her|him} and worth the taking."
  after: { state: on_benefit, days: 180 }
  effects: [end on_benefit]

- id: resigned
  topic: work
  news: routine
  text: ["{subject} resigned from {place}."]
  upon: [disabled_by_stroke, lost_breath, cancer_spread]
  when: [employed, not owner]
  in_mind_when: [age < 60]
  rate: 0.14
  factors:
    - { of: caring, times: 2 }
    - { of: dependent, times: 20 }
  effects: [leave_job, end weary, start walked_out]

- id: retired
  topic: work
  news: notable
  text: ["{subject} retired from {place}, at {age}."]
  otherwise: ["{subject} retired, at {age}."]
  why: ["{subject} had been in {subject:her|his} last job for {service}."]
  upon: [dementia_worsened, disabled_by_stroke, lost_breath, cancer_spread]
  when: [age >= 60, not retired]
  rate: 1
  effects: [leave_job, start retired, end on_benefit, end weary, end sacked, end walked_out, end on_warning, end keeping_house, end unfit_for_work]

- id: won_lottery
  topic: money
  news: headline
  text: ["{subject} won {sum} in the lottery."]
  why: ["It was sheer luck."]
  when: [age >= 18]
  rate: 0.0006
  factors:
    - { of: daring, curve: { linear: [[0, 0], [100, 2]] } }
  effects: [receive 60000, start content]

- id: lost_a_gamble
  topic: money
  news: routine
  text: ["{subject} lost {sum} on a sure thing."]
  when: [age >= 21, daring >= 55, savings >= 8000]
  rate: 0.06
  effects: [pay 8000]
