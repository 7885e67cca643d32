# Money. Sums are in dollars, and regular ones are by the month.

opening_treasury: 500000
income_tax: 0.02
# A new town opens businesses until it has this many positions for each person who wants one.
positions_per_worker: 0.96

# The average that a newcomer brings, by age. Some bring three times as much, and most bring less.
savings_on_arrival:
  linear: [[17, 0], [18, 1500], [30, 9000], [65, 40000], [95, 15000]]

# A household first pays for the basics...
cost_per_home: 600
cost_per_adult: 550
cost_per_child: 300
# ...then spends this much of the income left over, and of what it has put by.
spent_of_spare_income: 0.8
spent_of_savings: 0.01

# Where that spending goes. The rest (fuel, power, insurance) leaves town.
basket: [[groceries, 0.16], [dining, 0.1], [goods, 0.12], [health, 0.13], [services, 0.2]]

# For each dollar of wages, staff make this much to sell, in town if they can and else outside it.
output_per_wage: 1.5
supplies_per_output: 0.28
# A business keeps this many months of wages in hand, and pays its owners the rest.
months_in_reserve: 2
