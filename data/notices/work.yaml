# What the rules write about school, work, businesses and rent. Only wording and weight can change here.

- id: started_school
  topic: study
  news: routine
  text: ["{subject} started at {place}."]
  otherwise: ["{subject} turned seven, and no school had a seat for {subject:her|him}."]
  why: ["Children start school at seven, and {subject} had just had {subject:her|his} seventh birthday."]

- id: lost_school_seat
  topic: study
  news: notable
  text: ["{subject} lost {subject:her|his} seat at {place}, and no other school had one."]

- id: came_of_age
  topic: study
  news: routine
  text: ["{subject} came of age, and left {place}."]
  otherwise: ["{subject} came of age."]
  why: ["It was {subject:her|his} eighteenth birthday, which is when school ends, and when it is time to choose between college and work."]

- id: graduated
  topic: study
  news: notable
  text: ["{subject} graduated in {course}."]
  why: ["{subject} had kept at the course for {span}, and found the fees to the end."]

- id: finished_course
  topic: study
  news: routine
  text: ["{subject} finished the course in {course}."]
  why: ["{subject} had kept at the course for {span}, and found the fees to the end."]

- id: could_not_pay_fees
  topic: study
  news: notable
  text: ["Unable to pay the fees, {subject} stopped studying {course}."]
  why: ["Fees and living had cost more than came in, and by that month the household's savings were gone."]

- id: lost_a_promotion
  topic: work
  news: passing
  roles: [{ name: rival }]
  text: ["{subject} was passed over as {job} at {place}, in favour of {rival}."]
  why: ["Both were ready for it, but there was only the one place, and {rival} was the more senior."]

- id: promoted
  topic: work
  news: routine
  text:
    - "{subject} became {job} at {place}, on {sum} a month."
    - "{subject} rose to {rank} at {place}, on {sum} a month."
  why:
    - "{subject} had put in {experience} there, and learnt all that the next rank calls for. {place} had room for {job}, and nobody more senior was ready."
    - "{subject} had put in {experience} there, and learnt all that the next rank calls for. There was room for {job}, and nobody more senior was ready."
    - "{subject} had learnt the work well enough, and there was room for {job}."
  upshot: That was a colleague, whose going up or away had left room on the ladder there.

- id: got_a_raise
  topic: work
  news: backstage
  text: ["{subject}'s pay as {job} at {place} rose to {sum} a month."]
  why: ["With more experience, or with such hands scarcer, {subject} could have got that much elsewhere."]

- id: pay_was_raised
  topic: work
  news: backstage
  text: ["{subject}'s pay as {job} at {place} was put up to {sum} a month."]

- id: pay_was_cut
  topic: work
  news: passing
  text: ["{subject}'s pay as {job} at {place} was cut to {sum} a month."]

- id: ran_out_of_stock
  topic: business
  news: passing
  text: ["{place} ran out of stock, and had to turn customers away."]
  why: ["It had been selling faster than its staff could fill the shelves."]

- id: mastered_own_trade
  topic: work
  news: backstage
  text: ["{subject} had learnt enough of the trade to work as {job} in {subject:her|his} own business, {place}."]

- id: laid_off
  topic: work
  news: notable
  text: ["{subject} lost {subject:her|his} job as {job} at {place}."]
  aside: ["In cutting {cuts}, {place} kept the most senior in each line of work, and with {service} there {subject} was not among them."]

- id: saw_an_opening
  topic: business
  news: backstage
  text: ["{subject} reckoned that a new {trade} could pay, and saw that {place} stood empty."]
  why: ["{subject} reckoned that a new {trade} could pay its way, and premises had come up to let. Of those who heard of it and could do the work, nobody was keener."]

- id: business_opened
  topic: business
  news: notable
  text: ["{subject} opened {place}, the {nth} {trade} in town."]
  otherwise:
    - "{subject} opened {place}, the only {trade} in town."
    - "{subject} opened {place}."
    - "{place} opened, the {nth} {trade} in town."
    - "{place} opened its doors."

- id: took_over
  topic: business
  news: notable
  roles: [{ name: former }]
  text: ["{subject} took over {place} from {former}, for {sum}."]
  otherwise: ["{subject} took over {place} from {former}.", "{subject} took on {place} as its first owner."]
  why: ["Nobody in the family could run it, and {subject} was the most senior of those on its staff who knew the trade."]

- id: inherited_business
  topic: business
  news: notable
  roles: [{ name: former }]
  text: ["{place} stayed in the family: it passed from {former} to {subject}."]
  why: ["{former} was {subject}'s {kin}, and {subject} knew the trade, and was free to take it on.", "{subject} was of the family, knew the trade, and was free to take it on."]

- id: business_grew
  topic: business
  news: routine
  text: ["{place} grew by {count:position|positions}, on profits of {sum} a month."]
  otherwise: ["{place} grew by {count:position|positions}."]
  why: ["It had been full and busy for long enough to take on more staff."]
  upshot: That had been a rival, and its customers had to go somewhere.

- id: business_shrank
  topic: business
  news: notable
  text: ["After months in the red, by {sum} a month on average, {place} cut {count:position|positions}."]
  otherwise: ["{place} cut {count:position|positions}."]

- id: business_recovered
  topic: business
  news: routine
  text: ["{place} was out of trouble, making {sum} a month."]
  why: ["It had paid its way for months, and cleared its debts."]

- id: business_reorganised
  topic: business
  news: routine
  text: ["{place} changed its positions."]

- id: business_closed
  topic: business
  news: headline
  text: ["{subject} went bankrupt, and {place} closed its doors, owing {sum}."]
  otherwise:
    - "{subject} closed {place}."
    - "{place} closed its doors, owing {sum}."
    - "{place} closed its doors."
  why: ["Its losses had mounted into a debt of {sum}.", "Nothing was left owing."]

- id: short_of_a_road
  topic: business
  news: notable
  text: ["With no road for its goods to or from the world outside, {place} was losing {sum} a month."]

- id: short_of_customers
  topic: business
  news: routine
  text: ["{place} was in the red, for want of customers."]
  why: ["It had more staff than its custom could pay for."]
  upshot: That was a rival, and it drew customers away.

- id: short_of_hands
  topic: business
  news: routine
  text: ["{place} was in the red, with {count:position|positions} unfilled and nobody to be found as {job}."]
  otherwise: ["{place} was in the red, for want of staff."]
  why: ["Without those hands it could do too little business to pay the rest of its staff, who could not fill the gap."]

- id: hit_by_slump
  topic: business
  news: routine
  text: ["{place} was in the red, as its trade outside town was paying badly."]

- id: costs_outran_takings
  topic: business
  news: routine
  text: ["{place} was busy, but its costs had come to outrun its takings."]
  why: ["It could not charge more than the going price, and that did not cover its wages and supplies."]
  upshot: That had been its supplier, and it cost more to buy from outside.

- id: went_unfunded
  topic: business
  news: headline
  text: ["With the treasury empty, {place} was {sum} a month short."]

- id: export_price_fell
  topic: business
  news: routine
  text: ["The price of {good} fell in the world beyond {place}."]
  why: ["World prices rise and fall, whatever the town does."]

- id: fell_behind
  topic: money
  news: notable
  text: ["{everyone} fell {sum} behind with the rent at {place}."]
  why:
    - "The rent took {count:cent|cents} of every dollar that came in, which left too little to live on, and the savings had run out."
    - "Less was coming in than the rent and food cost, and the savings had run out."
  upshot: That left the household with one grown-up fewer to pay its way.

- id: caught_up
  topic: money
  news: routine
  text: ["{everyone} paid off the arrears at {place}."]
  why: ["In the end there was enough left after food and rent to settle it."]

- id: evicted
  topic: home
  news: headline
  text: ["After {count:month|months} of arrears, the landlord evicted {everyone} from {place}, over {sum}."]
  why: ["Month after month the household had had too little to pay the rent, and the landlord would wait no longer."]
  upshot: That left the household with one grown-up fewer to pay its way.
