# Looking for a home, and what homes are worth. What a household can bear, and the bank's terms, are in economy.yaml.

# How many homes to let someone looks at in one search, however large the town.
viewings: 8
# A lost job, a lost partner or a move from longer ago than this is not blamed for arrears.
years_to_adjust: 3

# A home's rent is its base rent, from town.yaml, times a factor for each influence below and one for land value.
market:
  months_between_surveys: 3
  # The town's incomes, its empty homes and a home's neighbours are each believed this far at one survey.
  pace: 0.25
  # The town's rents, and each home's, stand still until they are out by this share.
  step: 0.05
  # A price is so many months of base rent, times the factors to this power. So prices swing further than rents.
  price_in_months_of_rent: 190
  price_swing: 1.5
  # What an owner pays each month for repairs and insurance, as a share of the base rent.
  upkeep_of_rent: 0.3
  # The town lets what it builds at this share of the going rent, which just meets its costs.
  social_rent: 0.85
  # A street looks run down when its own factors come to less than this, and smart from that.
  shabby_below: 0.9
  smart_from: 1.12

  # The whole town's. By the dollars a month that a typical household has for each member, allowing for its size...
  incomes:
    linear: [[1000, 0.5], [3000, 1.05], [6000, 1.9]]
  # ...and by the share of dwellings that are empty, or have been built since the last survey.
  empty_homes:
    linear: [[0, 1.1], [0.03, 1.04], [0.08, 0.92], [0.2, 0.72], [0.5, 0.5]]

  # Each home's own. By its smoke, and by the tiles of road to the nearest school.
  smoke:
    linear: [[0, 1], [2, 0.93], [8, 0.8]]
  school:
    linear: [[2, 1.1], [14, 1], [40, 0.94]]
  # By how many tiles further than the usual home it is from so many of the largest employers.
  jobs:
    linear: [[-20, 1.08], [0, 1], [40, 0.86]]
  employers_counted: 16
  # By the town's gauge of crime, plus so much times the share of households nearby that are afraid of burglars.
  crime:
    linear: [[32, 1], [100, 0.8]]
  crime_for_fear: 150
  # By the incomes nearby, over the town's.
  neighbours:
    linear: [[0.6, 0.72], [1, 1], [1.6, 1.4]]

sales:
  # In any year, landlords from outside and the town will sell this share of their empty dwellings, and that of the rest.
  offered_of_empty: 0.8
  offered_of_let: 0.35
  buyers_fees: 0.02
  sellers_fees: 0.04
  # A buyer keeps so many dollars back to live on.
  kept_in_hand: 3000
  # Each month that a resident's dwelling is on the market, its price is cut, and someone from outside may take it.
  cut_a_month: 0.01
  outside_buyer_a_month: 0.2
  # The share of its price that a home fetches when its owner cannot wait, and when the bank sells it.
  quick_sale: 0.95
  forced_sale: 0.8
  # The treasury pays for a bulldozed home at once if that takes no more than this share of it, and otherwise borrows.
  paid_outright_up_to: 0.5

improvements:
  # Twice the floor that a house was built with adds this share to its rent and its price.
  worth_of_floor: 0.25
  # So does what is in its garden, by what that cost.
  worth_of_garden:
    linear: [[0, 0], [3000, 0.015], [15000, 0.05]]

# What the people of a new town have from their years before it. Earnings are dollars a month, allowing for a couple's being two.
settlers:
  # A couple bought their home at this age plus so many years on average, by their earnings, with this deposit.
  first_buy_at: 25
  years_to_buy:
    linear: [[1500, 80], [2800, 30], [4500, 10], [8000, 5]]
  deposit: 0.1
  # The dollars that they have put by in each year since that age, on average.
  saved_a_year:
    linear: [[3000, 0], [5000, 900], [8000, 5000], [16000, 22000]]
  # What a graduate who borrowed owed on leaving college.
  study_loan: 45000
