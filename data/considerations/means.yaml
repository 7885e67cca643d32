# What can count for or against an option in a home, in someone's means and schooling, or in their business.
# Each text must be true however weakly it holds. docs/modding.md explains each field.

# The home that an option is about.
- { id: needs_room, text: "{subject:she|he} was short of room, and it had more", now: "{subject:she|he} is short of room, and it has more",
    when: [room_each < 34], of: home.more_room, scale: [2, 22] }
- { id: more_room, text: "it was roomier", now: "it is roomier",
    when: [room_each >= 34], of: home.more_room, scale: [5, 40] }
- { id: less_room, text: "it was smaller", now: "it is smaller",
    when: [household_size >= 2], of: home.more_room, scale: [-4, -25] }
- { id: better_street, text: "it was in a better street", now: "it is in a better street",
    of: home.better_street, scale: [3, 25] }
- { id: worse_street, text: "it was in a poorer street", now: "it is in a poorer street",
    of: home.better_street, scale: [-4, -25] }
- { id: wants_a_garden, text: "it was a house with a garden", now: "it is a house with a garden",
    when: [home.garden] }
- { id: nearer_work, text: "it was nearer {subject:her|his} work", now: "it is nearer {subject:her|his} work",
    of: home.nearer, scale: [3, 20] }
- { id: cheaper_home, text: "it would cost less each month", now: "it would cost less each month",
    of: home.dearer, scale: [-0.5, -7] }
- { id: dearer_home, text: "it would cost more each month", now: "it would cost more each month",
    of: home.dearer, scale: [1, 12] }
- { id: dear_home, text: "it would take so much of what came in", now: "it would take so much of what comes in",
    of: home.cost_share, scale: [30, 48] }
- { id: good_deposit, text: "{subject:she|he} could put a good deal down", now: "{subject:she|he} can put a good deal down",
    of: home.deposit, scale: [12, 45] }
- { id: already_home, text: "it was {subject:her|his} home already", now: "it is {subject:her|his} home already",
    when: [home.present] }
- { id: family_home, text: "it had come down in the family", now: "it has come down in the family",
    when: [home.inherited] }
- { id: stands_empty, text: "it stood empty", now: "it stands empty",
    when: [home.empty] }

# Their own home and means.
- { id: cramped, text: "the house was too small for them all", now: "the house is too small for them all",
    of: room_each, scale: [34, 20] }
- { id: house_proud, text: "the home was {subject:her|his} own", now: "the home is {subject:her|his} own",
    when: [owns_home] }
- { id: paying_rent, text: "{subject:she|he} was living in a home that was not {subject:her|his} own", now: "{subject:she|he} is living in a home that is not {subject:her|his} own",
    when: [not owns_home] }
- { id: behind_on_the_mortgage, text: "the mortgage was overdue", now: "the mortgage is overdue",
    when: [months_in_arrears >= 1, owns_home], of: months_in_arrears, scale: [0, 3] }
- { id: heavy_mortgage, text: "the home took so much of what came in", now: "the home takes so much of what comes in",
    when: [owns_home], of: rent_share, scale: [30, 60] }
- { id: still_paying_for_home, text: "{subject:she|he} still had a rent or a mortgage to pay", now: "{subject:she|he} still has a rent or a mortgage to pay",
    of: rent_share, scale: [12, 24] }
- { id: little_put_by, text: "there was not much put by", now: "there is not much put by",
    of: months_saved, scale: [12, 3] }
- { id: partner_earns_well, text: "{subject:her|his} partner brought in enough", now: "{subject:her|his} partner brings in enough",
    of: partner_income, scale: [2600, 5500] }
- { id: partner_earns_little, text: "there was no other good income to live on", now: "there is no other good income to live on",
    of: partner_income, scale: [2300, 800] }
- { id: other_saving_for_a_home, text: "{other} was trying to buy a home", now: "{other} is trying to buy a home",
    when: [other.own_a_home] }
- { id: other_cares_for_them, text: "{other} was looking after {subject:her|him}", now: "{other} is looking after {subject:her|him}",
    when: [other.bound_by_cared_for] }
- { id: childless, text: "{subject:she|he} had no children to leave it to", now: "{subject:she|he} has no children to leave it to",
    when: [children == 0] }

# Work and home.
- { id: just_gave_birth, text: "she had a young baby", now: "she has a young baby",
    when: [female, youngest_child < 1] }
- { id: children_at_school, text: "{subject:she|he} had no small child to mind", now: "{subject:she|he} has no small child to mind",
    of: youngest_child, scale: [4, 9] }
- { id: at_home_by_day, text: "{subject:she|he} was at home by day", now: "{subject:she|he} is at home by day",
    when: [keeping_house] }
- { id: works_late, text: "{subject:she|he} worked late", now: "{subject:she|he} works late",
    when: [works_late] }
- { id: works_out_of_town, text: "{subject:she|he} worked out of town", now: "{subject:she|he} works out of town",
    when: [works_out_of_town] }
- { id: loves_the_work, text: "{subject:she|he} liked {subject:her|his} work", now: "{subject:she|he} likes {subject:her|his} work",
    when: [employed], of: job_taste, scale: [50, 90] }
- { id: seventies, text: "{subject:she|he} was past the usual age for it", now: "{subject:she|he} is past the usual age for it",
    of: age, scale: [68, 78] }

# Schooling.
- { id: good_marks, text: "{subject:she|he} did well at school", now: "{subject:she|he} has done well at school",
    of: marks, scale: [59, 72] }
- { id: poor_marks, text: "{subject:she|he} had struggled at school", now: "{subject:she|he} has struggled at school",
    of: marks, scale: [57, 48] }
- { id: other_poor_marks, text: "{other} was struggling at school", now: "{other} is struggling at school",
    of: other.marks, scale: [59, 50] }
- { id: parents_went_to_college, text: "college ran in the family", now: "college runs in the family",
    of: graduate_parents, scale: [0, 1.5] }
- { id: went_to_college, text: "{subject:she|he} had been to college", now: "{subject:she|he} has been to college",
    when: [graduate] }
- { id: both_went_to_college, text: "they had college in common", now: "they have college in common",
    when: [graduate, other.schooled_alike] }
- { id: different_worlds, text: "only one of them had been to college", now: "only one of them has been to college",
    when: [not other.schooled_alike] }

# Their business.
- { id: selling_out, text: "the business was selling all that it could make", now: "the business is selling all that it can make",
    when: [selling_out] }
- { id: trade_slack, text: "the business had more to sell than the town was buying", now: "the business has more to sell than the town is buying",
    when: [trade_slack] }
- { id: trade_is_thin, text: "the margin was thin", now: "the margin is thin",
    of: margin, scale: [7, 0] }
- { id: thriving, text: "the business had long been busy and in profit", now: "the business has long been busy and in profit",
    when: [thriving] }
- { id: fat_margin, text: "the business was making a good profit", now: "the business is making a good profit",
    of: margin, scale: [6, 20] }
- { id: losing_money, text: "the business had been losing money month after month", now: "the business has been losing money month after month",
    of: months_of_profit, scale: [-1, -9] }
- { id: till_empty, text: "the business was in debt", now: "the business is in debt",
    of: till_months, scale: [0, -0.8] }
- { id: posts_unfilled, text: "the business had posts that nobody had taken", now: "the business has posts that nobody has taken",
    of: posts_unfilled, scale: [0, 30] }
- { id: pays_poorly, text: "the business paid under the going rate", now: "the business pays under the going rate",
    of: pay_premium, scale: [0, -4] }
- { id: pays_generously, text: "the business paid over the going rate", now: "the business pays over the going rate",
    of: pay_premium, scale: [0, 12] }
- { id: other_thriving, text: "it was making money", now: "it is making money",
    of: other.margin, scale: [0, 12] }
- { id: other_losing_money, text: "it had been losing money", now: "it has been losing money",
    of: other.months_of_profit, scale: [0, -6] }
- { id: was_offered_it, text: "{other} had offered it", now: "{other} has offered it", when: [other.owner] }
