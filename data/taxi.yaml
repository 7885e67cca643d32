# The taxi's fares, and the town's advertising. Sums are in dollars.

# Who thinks of taking the taxi, among grown-ups who are setting out and can pay. Distances are in tiles.
hails:
  most_at_once: 3
  # A passenger who gives up walks the rest of the way in this time.
  minutes_to_walk_on: 12
  within_tiles: 30
  shortest_ride: 7
  longest_ride: 60
  # Nobody waits longer at the kerb, and nobody hails who could not wait half as long.
  minutes_of_patience: 16
  # A sponsor always backs a fare that is bound for their own door. This is the chance for any other.
  chance_of_a_sponsor: 0.33

fares:
  to_get_in: 5
  a_tile: 1.2
  # A passenger allows so many minutes, and so many more for each tile of road.
  minutes_allowed: 4
  minutes_a_tile: 0.65
  # So many minutes past that, they get out and pay nothing.
  minutes_of_grace: 14
  # The tip, as a share of the fare, by the share of their time that is left. Each crash halves it.
  tip:
    linear: [[0, 0.1], [0.5, 0.6]]
fine_a_star: 100

# The stock of each kind in a town of `full_from` people or more, and less in proportion below that.
# `rent` is for a month. `noticed` is the share of those who pass that see it.
signs:
  full_from: 1800
  screens: { stock: 6, rent: 120, noticed: 1 }
  billboards: { stock: 12, rent: 60, noticed: 0.5 }
  storefronts: { stock: 24, rent: 20, noticed: 0.2 }
  # A sponsor backs one fare in each shift, and pays the driver as much again as the passenger does.
  fares: { stock: 4, rent: 0, noticed: 0 }

  months_of_a_lease: 6
  chance_of_letting: 0.6
  # No business rents more signs than this at once.
  most_per_business: 2
  # How many pass a door in a month: some anyway, and more for each commuter on its road.
  passers_by: 600
  passings_a_commuter: 42
  # What a sponsored fare and a stop at a screen each count as.
  views_by_taxi: 400
  # How much more custom a business draws, by last month's views of all its signs.
  custom:
    linear: [[0, 1], [1000, 1.06], [8000, 1.2]]

  pay_for_watching: 3
  price_of_a_storefront: 250
