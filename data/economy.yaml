# Money. Sums are in dollars, and regular ones are by the month. Prices are against par, which is 1.

opening_treasury: 500000
# In per cent of wages and owners' profits, until you change it. It pays for upkeep, and for schools
# and the other public businesses.
opening_tax: 5
# From outside to the treasury, by residents. A small place gets more a head, or could keep no school.
grant:
  linear: [[0, 0], [1, 9000], [600, 9000], [66000, 990000]]
# For each child, from outside the town.
child_benefit: 260

# The average that a newcomer brings, by age. Some bring three times as much, and most bring less.
savings_on_arrival:
  linear: [[17, 0], [18, 1500], [30, 7000], [65, 30000], [95, 12000]]
# Each adult also brings this, to live on until the first pay day.
purse_on_arrival: 1300
# A family that the player makes comfortable brings this besides.
comfortable_savings: 60000

# A smaller inheritance, or a cheaper thing, passes to the heir but gets no entry in their life.
legacy_worth_telling: 1000
keepsake_worth_telling: 100

households:
  # From this age people buy as elders do; see goods/.
  elder_from: 65
  # This share of a household's needs is bought before its rent is paid.
  bare_minimum: 0.7
  # Treats take this share of the income left after rent and needs, by the adults' daring...
  spent_of_spare_income:
    linear: [[20, 0.78], [50, 0.9], [75, 0.99]]
  # ...and this share of what is put by.
  spent_of_savings: 0.012
  # Those who have much spend less of it. These multiply the two shares, by each adult's spare income and savings.
  thrift_by_spare_income:
    linear: [[800, 1], [2500, 0.88], [8000, 0.6]]
  thrift_by_savings:
    linear: [[15000, 1], [80000, 0.5], [500000, 0.25]]
  # This share of treats goes on what no town supplies, such as holidays.
  treats_out_of_town: 0.3
  # A household is evicted once it has been behind for so many months, and owes more than so many.
  months_to_eviction: 3
  months_of_rent_forborne: 1.5
  # Without the income for a home, the evicted must show savings for so many months in it.
  months_of_deposit: 4
  # That in any one month someone with a spare room offers it to a homeless household.
  chance_of_a_room: 0.3
  # People look for a rent within this share of their income, and move to save at least that of it.
  bearable_rent: 0.35
  worth_moving_for: 0.12

bank:
  # By the year. Prices do not rise in Kinstead, so these are over and above inflation.
  interest_on_loans: 0.04
  interest_on_savings: 0.015
  # A mortgage is shorter if it would run past this age, but no shorter than other loans.
  years_of_a_mortgage: 30
  years_of_other_loans: 12
  repaid_by_age: 80
  # It lends to those who can put down this share of a price, if all their instalments come to no more than that share of their income.
  least_deposit: 0.08
  most_of_income: 0.25
  # It takes a home after so many months behind.
  months_to_foreclosure: 5
  # A student who borrows is lent their fees, and this each month to live on.
  student_keep: 650

markets:
  # Imports cost this much above the world price, and exports fetch this much below it.
  import_premium: 0.12
  freight: 0.08
  # An owner who decides to move a price moves it by so many steps. Trade counts as slack, or as selling out, by the
  # share of its capacity that the town bought.
  price_step: 0.005
  steps_at_once: 8
  cuts_price_below: 0.92
  raises_price_above: 0.97
  # A seller's pull falls by this percentage when its price rises by one.
  price_sensitivity: 2.5
  # The world price of each exported good wanders by about this share, turning every so many months.
  world_prices: { by: 0.035, months: 30 }
  # A slump begins when a world price is so many of those shares below par, and ends at par.
  swings_to_slump: 1.2
  # A new business undercuts imports: it asks par, plus this share of the import premium.
  opening_share_of_premium: 0.6

businesses:
  # Premises, power and insurance, as a share of the payroll that it would have fully staffed.
  overheads: 0.3
  # What its staff make is multiplied by its luck, which wanders likewise, and by its age in years.
  luck: { by: 0.12, months: 48 }
  by_years_open:
    linear: [[0, 0.95], [4, 1]]
  # The owner takes this share of a profit, and all of it once the till holds so many payrolls.
  drawn_of_profit: 0.4
  months_in_reserve: 1.5
  # A shop keeps what it does not sell, up to so many months of its output.
  months_of_stock: 0.5
  # A business sells for what is in its till, and so many months of its profit.
  price_in_months_of_profit: 24
  # It is bankrupt when it owes this many payrolls.
  months_of_debt: 1.5
  # Months running of loss before it is in trouble and before one with no owner sheds a size; of profit
  # before it counts as thriving.
  months_to_trouble: 3
  months_to_shrink: 6
  months_to_grow: 12
  # To thrive, its last profit must also be this share of its costs.
  margin_to_grow: 0.05
  # It is busy when it sells this share of its capacity. It must be busy to thrive, and if it is not,
  # its losses are put down to a want of customers.
  busy_from: 0.97
  # Otherwise they are put down to empty positions if fewer than this share are filled.
  short_handed_below: 0.8
  # A school shrinks when less than this share of its seats are taken.
  school_shrinks_below: 0.45
  # Its trouble is traced to a rival, a supplier or its own growth from no longer ago than this.
  years_remembered: 4

openings:
  # A lot stands empty for so many months, and after that someone looks at it with this chance.
  months_vacant: 4
  chance_a_month: 0.25
  # A trade is worth building for once unmet demand would keep its smallest business this busy.
  worth_building_from: 0.9
  # A trade's weight for the lot is the sum of these. The first is over how many of its smallest
  # businesses the town's unmet demand would keep busy, and the second over its world price,
  # shared with the sellers that the town has already.
  pull_of_unmet_demand:
    linear: [[0.6, 0], [0.9, 6], [1.5, 30], [6, 90]]
  pull_of_exports:
    linear: [[0.94, 0.4], [1, 1.2], [1.06, 2.4]]
  # A founder is one of a few people of these ages who could do the work. For empty premises it is whoever
  # decides to. What you build goes to the most daring and ambitious, those with experience first.
  # Being out of work counts as so many points of those traits.
  founding_ages: [23, 58]
  keenness_of_the_idle: 40
  # The search asks up to so many people, and weighs up to so many who could do the work.
  people_asked: 600
  founders_weighed: 24
  # What the founder puts in, up to the reserve that the business keeps.
  stake_of_savings: 0.6

new_town:
  # It opens businesses until it has this many positions for each person who wants one...
  positions_per_worker: 0.82
  # ...expecting this to be spent on treats, and builds this many seats for each child of school age.
  treats_per_adult: 800
  seats_per_pupil: 1.2
  # Its businesses expect to sell this share of what they could make, and want supplies to match.
  expected_busy: 0.92
  # One that opens above its smallest size hires at most one in so many of the workers.
  workers_per_position: 8
