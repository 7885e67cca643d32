# Birth, marriage and death. Residents' lives follow data/events/, which read these figures through
# `table` and the fact `thermostat`. People off the map follow them directly.

# Chance of dying within the year, all causes included (US Social Security period table, 2017).
# Ages in between are read log-linearly.
life_table:
  - { age: 0, women: 0.0052, men: 0.0063 }
  - { age: 1, women: 0.00034, men: 0.00043 }
  - { age: 10, women: 0.00009, men: 0.00010 }
  - { age: 20, women: 0.00043, men: 0.00115 }
  - { age: 30, women: 0.00083, men: 0.00187 }
  - { age: 40, women: 0.00143, men: 0.00248 }
  - { age: 50, women: 0.0031, men: 0.0050 }
  - { age: 60, women: 0.0069, men: 0.0115 }
  - { age: 70, women: 0.0153, men: 0.0229 }
  - { age: 80, women: 0.0428, men: 0.0582 }
  - { age: 90, women: 0.131, men: 0.165 }
  - { age: 100, women: 0.308, men: 0.354 }

# Births a year per woman, by age, over all women (UN World Population Prospects, US, 2005-10).
fertility:
  step: [[0, 0], [18, 0.07], [20, 0.101], [25, 0.115], [30, 0.098], [35, 0.047], [40, 0.010], [45, 0.0006], [49, 0]]

# 1.048 boys are born for each girl.
girls: 0.488

# The share of people who wish for 0, 1, 2 ... children.
children_wished: [0.05, 0.07, 0.36, 0.30, 0.16, 0.04, 0.02]

drawn_to_same_sex: 0.035
drawn_to_either_sex: 0.04

# The share of their parents' departure from the usual that a child keeps in each trait, on average.
trait_heritability: 0.5
# The chance that a child's given name is from the mother's name set, and not the father's.
given_name_from_mother: 0.25

# The town's target headcount is its dwellings times this.
people_per_dwelling: 2.25

# Fertility is multiplied by 1 + gain x (the share by which the headcount is short of its target). Of the empty
# dwellings, the target counts only so many for each that is lived in.
thermostat: { gain: 3, lowest: 0.7, highest: 1.35, spare_homes: 0.05 }

# Households that come to look at the town in a year, for each empty dwelling: the product of the first two.
# Each then decides, in decisions/home.yaml.
arrivals:
  # Over the share of dwellings that are empty. The last few are left for the town's own young.
  by_empty_share:
    linear: [[0.02, 0], [0.06, 0.4], [0.2, 1]]
  by_unemployment:
    linear: [[0.03, 1.6], [0.06, 1], [0.1, 0.3]]
  # So many more a year look at each dwelling that is new, for up to so many months.
  for_a_new_home: 10
  months_new: 12
  # So many are shown each dwelling that the town builds, at once.
  on_the_towns_list: 3
  # The hour of the day at which they set out.
  hour: 10

# Who gives a roof to children with no parent at home, and to the homeless.
taking_in:
  # Kin take people in only while that leaves their household no larger than this.
  most_under_one_roof: 8
  # Married strangers of these ages foster a child with no kin, up to so many at a time.
  fostering_ages: [30, 55]
  most_fostered: 3
  # Strangers of these ages let a room, while that leaves their household no larger than this.
  letting_ages: [22, 80]
  most_with_lodgers: 5
  # How many strangers a homeless household asks in one search.
  doors_tried: 12

# Chances a year for people off the map.
elsewhere:
  # That a single person proposes, by age. As many again are proposed to.
  marriage:
    linear: [[18, 0.01], [22, 0.06], [28, 0.13], [36, 0.09], [50, 0.035], [75, 0.005]]
  # Not a chance: how long both must have been grown and single, to allow for mourning and a courtship.
  years_single: 1.5
  # Nor are these: partners are born within so many years of each other, and no couple parts sooner
  # than so many months after coming together or marrying.
  widest_age_gap: 4
  months_before_parting: 6
  # Families join from further afield whenever fewer people are alive off the map than this share of their target.
  # They make it up, and are at least so many people.
  refilled_below: 0.7
  least_refill: 200
  # Their size so many years before, as a share of that. A people with families to spare has been growing, and so is
  # young. One that had stood still would send as many widows as children.
  size_of_a_refill: { linear: [[0, 1], [50, 0.42]] }
  # That a couple who left town while courting marry, and that they break up.
  sweethearts_marry: 0.4
  sweethearts_part: 0.2
  # By years married.
  divorce:
    linear: [[0, 0.005], [3, 0.028], [10, 0.024], [25, 0.008], [40, 0.001]]
  # Multiplies that, by how alike the two are, which is also what they are matched by. It is what parts couples in town,
  # so without it the ill-matched would all divorce on arrival.
  divorce_by_likeness:
    linear: [[64, 7], [72, 3], [78, 0.8], [84, 0.4]]
  # Times `fertility`, for couples who want another child: they bear for the single too.
  births: 3.0
  twins: 0.017

# When a new home draws a household, the chance that each unattached adult comes along, by their age.
draws:
  grown_child:
    linear: [[18, 0.9], [22, 0.5], [27, 0.1], [40, 0.02]]
  lone_parent:
    linear: [[60, 0.03], [75, 0.15], [90, 0.5]]
  # These two join only someone who would otherwise live alone.
  sibling:
    linear: [[20, 0.3], [35, 0.12], [70, 0.2]]
  roommates:
    linear: [[20, 0.45], [30, 0.25], [45, 0.03], [60, 0]]
