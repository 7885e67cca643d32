# Getting about. A tile is about 26 metres across.

# The share of newcomers who bring something to drive, the better-off first, and the share of those whose it is a scooter.
share_who_drive: 0.58
share_on_scooters: 0.16

minutes_a_tile_on_foot: 1.5
minutes_a_tile_by_bicycle: 0.8
# In tiles. Beyond a stroll, people drive if they can. Beyond a walk the others cycle, and beyond a ride
# they take the bus, if it takes less than `slowest_bus` times as long as they would without it.
longest_stroll: { fair: 10, foul: 6 }
longest_walk: 16
longest_ride: { fair: 22, foul: 9 }
slowest_bus: 2
minutes_between_buses: 18

# How much of the rush hour's delay there is, by the hour of a weekday.
rush:
  linear: [[0, 0], [6, 0.1], [7.5, 1], [9, 1], [10.5, 0.3], [15.5, 0.3], [17, 1], [18, 1], [20, 0.1], [24, 0]]
# Weekends have this share of it.
rush_at_weekends: 0.4
# At a workplace, by how full its road is. A car park within two steps makes it 2.5 at most.
minutes_to_park:
  linear: [[0, 0.5], [1, 6]]

# From the station to a job out of town, waiting included.
minutes_by_train: 24

# Each supplier sends each customer a truck this often, between these hours.
days_between_deliveries: 2
delivery_hours: [6, 17]
# Goods go by boat to and from buildings that are within so many tiles of the quay, by road.
reach_of_the_quay: 30
