# Running for mayor, voting, and being let down. docs/modding.md explains each field.

- id: run_for_mayor
  title: "Running for mayor"
  turning_point: true
  otherwise: "leave it to others"
  options:
    - id: stood_for_mayor
      text: "run for mayor"
      outlook: "The town would vote, and a mayor has little time for home."
      threshold: 16
      for: [is_the_mayor 22, ambitious 16, sociable 12, went_to_college 5, own_boss 5, spoke_for_others 14,
        cost_me_my_home 26, cost_me_my_job 22, killed_my_own 30, ignored_my_petition 16, refused_my_petition 8]
      against: [shy 16, very_old 24, sixties 5, small_child 8, low_spirits 6, has_a_record 30, beaten_at_the_polls 14]

# It is settled on the spot, with an option for each nominee, to which the points of their platform are added.
# politics.yaml says who goes to the polls at all.
- id: vote
  otherwise: "stay at home"
  options:
    - id: voted
      text: "vote for {other}"
      threshold: 0
      for: &merits [kin 30, friend 18, fond 12, from_round_here 6, my_kind_of_person 6,
        cost_me_my_home 70, cost_me_my_job 55, knocked_me_down 70, killed_my_own 90, cuts_made_me_ill 25, left_me_to_suffer 30,
        refused_my_petition 9, ignored_my_petition 20, broke_a_promise_to_me 30, loses_by_the_policies 16,
        housed_me 4, found_me_work 7, put_it_right 3, granted_my_petition 14, kept_a_promise_to_me 9, drove_me 10, gains_by_the_policies 8,
        heard_of_a_home_lost 26, heard_of_a_job_lost 20, heard_of_a_knock 35, heard_of_a_death 35, heard_of_neglect 12, heard_of_a_snub 6, heard_of_a_grant 3,
        read_of_homes_lost 13, read_of_jobs_lost 8, read_of_the_driving 40, read_of_an_exodus 12, read_of_neglect 16, read_of_protests 6,
        read_of_a_broken_promise 12, read_of_a_kept_promise 3,
        taxed_by_the_mayor 48, ill_served_by_the_mayor 18, jobless_under_the_mayor 12, homeless_under_the_mayor 25, life_is_hard 16, life_is_good 6,
        time_for_a_change 10, likes_a_change 18, likes_no_change 18, has_much_to_lose 12, has_little_to_lose 8]
      against: &faults [dislikes 18, bad_blood 30, other_has_a_record 20, other_talked_about 8]
    - id: voted_for_you
      text: "vote for you"
      threshold: 0
      for: *merits
      against: *faults

- id: answer_a_snub
  title: "The town hall has let us down"
  otherwise: "swallow it"
  options:
    - id: joined_a_protest
      text: "come out in protest"
      threshold: 3
      for: [sociable 12, bold 10, quick_temper 12, spoke_for_others 14, young 5]
      against: [shy 10, very_old 12]
    - id: went_on_strike
      text: "go on strike"
      threshold: 9
      for: [quick_temper 20, bold 12, low_wage 8]
      against: [hard_up 8, new_in_the_job 8]
    - id: left_in_disgust
      text: "leave for a town that would listen"
      threshold: 12
      for: [bold 12, no_kin 8, homeless 25, out_of_work 10, poor_schooling 14, smoky_home 12, foul_water 14, heavy_taxes 18]
      against: [has_kin 10, has_friends 8, house_proud 8, own_boss 20, very_old 20, is_a_carer 20]
