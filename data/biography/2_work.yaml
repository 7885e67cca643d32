- chapter: work
  joined_by: place
  told: 3
  folded: ["{years} {they} went through {jobs}."]
  passages:
    - of: [hired, take_job]
      excused: true
      opens: true
      text:
        - "{when} {they} found work as {job} at {place}."
        - "{at_age} {they} was taken on at {place}, as {job}."
        - "{when} {they} started as {job} at {place}."
      preferred:
        - "After more than {idleness} without a job, in {year} {they} went back to an earlier line of work, as {old_trade} at {place}."
        - "After more than {idleness} without a job, in {year} {they} took one as {job} at {place}."
        - &old_trade "In {year}, after a time in other work, {they} returned to an old trade, as {old_trade} at {place}."
      again: &returned ["{when} {they} went back to {place}, as {job}."]
      after_a_gap: &later ["After a spell of other work, {they} was hired at {place} in {year}, as {job}.", "One job came and went before {they} was taken on at {place} in {year}, as {job}."]
    - of: [changed_jobs, change_job]
      explained: true
      opens: true
      text: ["{when} {they} moved on to {place}, as {job}.", "{they} changed jobs {when}, to be {job} at {place}."]
      preferred: [*old_trade]
      again: *returned
      after_a_gap: *later
    - of: [business_opened]
      explained: true
      opens: true
      always: true
      text: ["{when} {they} opened {place}.", "{at_age} {they} set up in business, with {place}."]
      preferred: ["In {year} {they} took a chance, and opened {place} without ever having been {new_work}.",
        "In {year} {they} at last put {their} training in {unused_studies} to use, by opening {place}."]
    - of: [promoted]
      unless: [business_opened, took_over, inherited_business, was_handed_the_business, bought_the_business]
      text: ["{they} moved up to {rank} {when}.", "{when} {they} rose to {rank}, on {sum} a month."]
      many: ["By {year} {they} had worked {their} way up to {rank}, on {sum} a month.", "After {count:promotion|promotions} {they} was {job}, in {year}."]
    - of: [took_over]
      for: subject
      always: true
      text: ["{when} {they} took over {place} from {kin}, as there was nobody better placed to run it."]
      otherwise: ["{when} {they} became the owner of {place}."]
    - { of: [inherited_business, was_handed_the_business], for: subject, always: true, text: ["{when} {they} took over {place} from {kin}."] }
    - { of: [bought_the_business], for: subject, always: true, text: ["{when} {they} bought {place} from {kin}."] }
    - { of: [bought_the_business], for: other, closes: true, text: ["{when} {they} sold the business to {kin}."] }
    - { of: [inherited_business, was_handed_the_business], for: other, closes: true, text: ["{when} the business passed to {kin}."] }
    - { of: [took_over], for: other, closes: true, text: ["{when} the business passed to one of its staff."] }
    - of: [business_closed]
      closes: true
      text: ["{when} it failed, owing {sum}.", "It went bankrupt {when}, with debts of {sum}."]
      otherwise: ["{they} had to close it {when}."]
    - of: [laid_off]
      unless: [business_opened, took_over, inherited_business, was_handed_the_business, bought_the_business]
      closes: true
      text: ["{they} was laid off {when}.", "{when} the job was gone.", "{they} lost that job {when}."]
    - { of: [let_go], closes: true, text: ["{they} was let go {when}."] }
    - { of: [dismissed], closes: true, text: ["{they} was dismissed {when}."] }
    - { of: [sacked_over_arrest], closes: true, text: ["An arrest cost {them} that job {when}."] }
    - { of: [resigned, leave_job], explained: true, closes: true, text: ["{when} {they} gave notice.", "{they} resigned {when}."] }

- chapter: old_age
  passages:
    - of: [retired]
      explained: true
      opens: true
      text: ["{they} retired {at_age}.", "In {year}, {at_age}, {they} retired."]
      preferred: ["Having had no job for more than {idleness}, {they} began to draw a pension {at_age}."]
    - { of: [moved_in_with_child], explained: true, for: subject, opens: true, text: ["{at_age} {they} moved in with {kin}."] }
    - of: [died, die]
      for: subject
      opens: true
      text: ["{they} died {cause} in {year}, {at_age}."]
      otherwise: ["{they} died in {town} in {year}, {at_age}.", "{they} died in {year}, {at_age}."]
