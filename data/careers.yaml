# Learning, hiring and promotion. Sums are dollars a month.

# Where every basic stands at 18 for an ordinary child who has never missed a day of school.
school_teaches: 60
# That is multiplied by one figure for a child's aptitude, and one for their family's rank in town by income.
marks_by_aptitude:
  linear: [[0, 0.76], [50, 1], [100, 1.32]]
marks_by_upbringing:
  linear: [[0, 0.88], [50, 1], [100, 1.14]]
# What a day's work adds to each skill that it uses, by how high the skill is already.
points_a_day:
  linear: [[0, 0.09], [50, 0.04], [80, 0.015], [100, 0.002]]

# Paid to students at college, from outside the town.
college_grant: 550
# Each month's wage adds this share of itself to the worker's monthly pension.
pension_per_wage: 0.00058

# A rank's wage is multiplied by each of these, for one person in one place.
pay:
  # By their mean points in the skills that the rank uses, and by their marks from school. These two also say how much they get done.
  by_skill:
    linear: [[15, 0.88], [45, 1], [85, 1.12]]
  by_marks:
    linear: [[42, 0.86], [59, 1], [80, 1.15]]
  # By the share of the town's positions in the job that are empty. It moves this share of the way each month.
  by_vacant_share:
    linear: [[0, 0.95], [0.1, 1], [0.5, 1.2]]
  pace_of_scarcity: 0.04
  # Pay is reviewed on each birthday, and raised if it has fallen this far behind.
  least_raise: 0.05
  # An owner can pay above or below the going rate, in steps of so many per cent.
  premium_step: 4
  lowest_premium: -8
  highest_premium: 20
  # The share of the week that part-time work takes, and of the wage that it pays.
  part_time: 0.6
  # What a business's staff make while nobody does its first job, and while nobody does one of the others.
  output_without_first_job: 0.5
  output_without_another_job: 0.96

# The share of a business's positions in a job that may be held at the top rank; at the next rank
# down or above; and so on. It is rounded, so a small firm has no place at the top.
places: [0.15, 0.6, 0.9]
months_in_rank: 6

# One search hears of the vacancies in so many jobs, besides those that are the seeker's own.
jobs_heard_of: 5
# For each of those jobs it looks at so many of the businesses that are hiring, however large the town.
adverts_read: 4
# An offer is worth its wage, plus these for each point of the skills that it uses and for work that
# is wholly to one's taste, less this for each minute from home in the rush hour.
worth_of_a_point: 12
worth_of_taste: 900
worth_of_a_minute: 25
# In minutes. Work that is further is not considered.
longest_commute: 110
# How much better an offer must be for someone to leave their job.
worth_of_staying: 350
# Someone who is weary of their job looks at any offer that is worth this share of it.
restless_settle_for: 0.85

# The chance that one search turns up work out of town, how many minutes off it counts as being, and the
# minutes that it takes to get there by road.
out_of_town: { chance: 0.2, counts_as: 68, minutes: 40 }

# Cooking, chores and hobbies raise a skill no further than this.
pastimes_teach_up_to: 45

# A job draws students and newcomers by the number of its positions in town. Each business that is hiring for
# it counts as so many more positions.
pull_of_a_vacancy: 8
# A course in someone's own trade is so many times as attractive to them.
pull_of_own_trade: 12
# Nobody takes a course unless it would raise one of their skills by so many points.
worth_learning: 10

# The past that a newcomer brings.
elsewhere:
  # Children off the map attend at least this share of their school days.
  least_attendance: 0.93
  # No working years are counted after this age.
  retiring_age: 65
  # The share of their working years that people have spent in their present trade.
  loyalty: { least: 0.05, most: 0.6 }
