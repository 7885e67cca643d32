# How each goal counts in a choice.
# Each text must be true however weakly it holds. docs/modding.md explains each field.

- { id: set_on_find_love, text: "{subject:she|he} was longing for someone to love", now: "{subject:she|he} is longing for someone to love", when: [find_love] }
- { id: set_on_get_married, text: "{subject:she|he} had set {subject:her|his} heart on marrying {other}",
    now: "{subject:she|he} has set {subject:her|his} heart on marrying {other}", when: [get_married, other.bound_by_get_married] }
- { id: set_on_win_back, text: "{subject:she|he} was out to win {other} back", now: "{subject:she|he} is out to win {other} back", when: [win_back, other.bound_by_win_back] }
- { id: set_on_save_the_marriage, text: "{subject:she|he} was set on saving the marriage", now: "{subject:she|he} is set on saving the marriage", when: [save_the_marriage] }
- { id: set_on_start_a_family, text: "{subject:she|he} had set {subject:her|his} heart on a child",
    now: "{subject:she|he} has set {subject:her|his} heart on a child", when: [start_a_family] }
- { id: set_on_have_another_child, text: "{subject:she|he} had set {subject:her|his} heart on another child",
    now: "{subject:she|he} has set {subject:her|his} heart on another child", when: [have_another_child] }
- { id: set_on_keep_the_family_together, text: "{subject:she|he} meant to keep the family together",
    now: "{subject:she|he} means to keep the family together", when: [keep_the_family_together] }
- { id: set_on_see_a_child_through_college, text: "{subject:she|he} meant to see {other} through college",
    now: "{subject:she|he} means to see {other} through college", when: [see_a_child_through_college, other.bound_by_see_a_child_through_college] }
- { id: set_on_get_a_degree, text: "{subject:she|he} had set {subject:her|his} heart on a degree",
    now: "{subject:she|he} has set {subject:her|his} heart on a degree", when: [get_a_degree] }
- { id: set_on_rise_at_work, text: "{subject:she|he} was out for promotion", now: "{subject:she|he} is out for promotion", when: [rise_at_work] }
- { id: set_on_earn_more, text: "{subject:she|he} was looking for better pay", now: "{subject:she|he} is looking for better pay", when: [earn_more] }
- { id: set_on_get_back_to_work, text: "{subject:she|he} was determined to get back into work", now: "{subject:she|he} is determined to get back into work", when: [get_back_to_work] }
- { id: set_on_run_a_business, text: "{subject:she|he} wanted a business of {subject:her|his} own",
    now: "{subject:she|he} wants a business of {subject:her|his} own", when: [run_a_business] }
- { id: set_on_retire_early, text: "{subject:she|he} had meant to retire early", now: "{subject:she|he} means to retire early", when: [retire_early, not cancer, not dependent] }
- { id: set_on_have_own_home, text: "{subject:she|he} had been wanting to move out", now: "{subject:she|he} has been wanting to move out", when: [have_own_home] }
- { id: set_on_live_somewhere_safer, text: "{subject:she|he} wanted to live somewhere safer", now: "{subject:she|he} wants to live somewhere safer", when: [live_somewhere_safer] }
- { id: set_on_get_out_of_town, text: "{subject:she|he} had been wanting to get out of town", now: "{subject:she|he} has been wanting to get out of town", when: [get_out_of_town] }
- { id: set_on_put_money_by, text: "{subject:she|he} was saving hard", now: "{subject:she|he} is saving hard", when: [put_money_by] }
- { id: set_on_clear_a_debt, text: "{subject:she|he} was set on paying {other} back", now: "{subject:she|he} is set on paying {other} back", when: [clear_a_debt] }
- { id: set_on_repay_a_kindness, text: "{subject:she|he} had always meant to return {other}'s kindness",
    now: "{subject:she|he} has always meant to return {other}'s kindness", when: [repay_a_kindness, other.bound_by_repay_a_kindness] }
- { id: set_on_go_straight, text: "{subject:she|he} had sworn to go straight", now: "{subject:she|he} has sworn to go straight", when: [go_straight] }
- { id: set_on_get_even, text: "{subject:she|he} had sworn to get even with {other}", now: "{subject:she|he} has sworn to get even with {other}", when: [get_even] }
- { id: set_on_end_a_feud, text: "{subject:she|he} wanted to make peace with {other}",
    now: "{subject:she|he} wants to make peace with {other}", when: [end_a_feud, other.bound_by_end_a_feud] }
- { id: set_on_get_fit, text: "{subject:she|he} was set on getting fit", now: "{subject:she|he} is set on getting fit", when: [get_fit] }
- { id: set_on_stop_smoking, text: "{subject:she|he} was determined to stop smoking", now: "{subject:she|he} is determined to stop smoking", when: [stop_smoking] }
- { id: set_on_stay_independent, text: "{subject:she|he} meant to keep {subject:her|his} independence",
    now: "{subject:she|he} means to keep {subject:her|his} independence", when: [stay_independent] }
- { id: set_on_own_a_home, text: "{subject:she|he} had set {subject:her|his} heart on owning a home", now: "{subject:she|he} has set {subject:her|his} heart on owning a home",
    when: [own_a_home] }
