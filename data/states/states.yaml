# States that events start, end and test. Each is a fact by the same name.
#   lasting         kept by someone who leaves town
#   of_couple       ends with the courtship or marriage
#   housebound      stays at home all day
#   off_work        misses their shifts
#   not_working     outside the labour force
#   until_hired     ends on taking a job
#   restless        looks at jobs that are no better than their own
#   criminal_record shuts them out of vetted jobs
#   in_disgrace     shuts them out of the business where it began
#   lawless         may be behind an incident
#   shared          is one side of something between two people, and ends when either dies or leaves
#   unseen          is left off their page
#   monthly_income  dollars paid from outside the town
#   monthly_cost    dollars that their household pays for it
#   vehicle         gives them a `car` or a `scooter` to drive
#   schooling       points that it would add to a pupil's marks over all their school days
#   borrows_to_study has the bank lend a student their fees and keep
#   bad_credit      makes the bank refuse them a mortgage
#   fears_crime     puts buyers off their neighbourhood
#   needs_a_doctor  puts them on the doctors' waiting list; if it is `urgent`, at its head
#   in_custody      keeps them in the county jail
#   by_ordinance    is held for as long as an ordinance gives it
#   draws_pension   adds the pension that the person's wages have earned

- { id: pregnant, label: expecting a baby }
- { id: lying_in, label: lying in, housebound: true }
- { id: new_parent, label: up at night with a newborn }
- { id: engaged, label: engaged, of_couple: true }
- { id: strained, label: unhappy in love, of_couple: true }
- { id: trying, label: trying for a baby, of_couple: true }
- { id: affair, label: having an affair, shared: true }
- { id: father_to_be, label: about to be a father }
- { id: pining, label: pining }
- { id: heartbroken, label: heartbroken }
- { id: just_divorced, label: newly divorced, unseen: true }
- { id: grieving, label: grieving }
- { id: resentful, label: out of sorts }
- { id: unsettled, label: new to the neighbourhood }
- { id: crooked, label: ready to break the law, lawless: true, until_hired: true, unseen: true }
- { id: wanted, label: wanted by the police }
- { id: convicted, label: known to the police, lasting: true, criminal_record: true }
- { id: awaiting_trial, label: awaiting trial }
- { id: sentenced_before, label: an old offender, unseen: true }
- { id: in_jail, label: in the county jail, in_custody: true, not_working: true }
- { id: slandered, label: talked about }
- { id: frightened, label: afraid of burglars, fears_crime: true }
- { id: in_debt, label: in debt }
- { id: weary, label: weary of the job, until_hired: true, restless: true }
- { id: on_warning, label: on a warning at work, until_hired: true }
- { id: sacked, label: under a cloud, until_hired: true, in_disgrace: true, unseen: true }
- { id: unwelcome, label: not wanted back by an employer, in_disgrace: true, unseen: true }
- { id: walked_out, label: done with an employer, until_hired: true, in_disgrace: true, unseen: true }
- { id: content, label: content with life }
- { id: candidate, label: running for mayor }
- { id: mayor, label: the mayor }
- { id: up_in_arms, label: angry with the town hall }
- { id: on_strike, label: on strike, off_work: true }
- { id: pointed_at, label: pointed at in the street }

- { id: ill, label: ill, housebound: true, needs_a_doctor: true }
- { id: gravely_ill, label: gravely ill, housebound: true, needs_a_doctor: true, urgent: true }
- { id: on_the_mend, label: on the mend, unseen: true }
- { id: frail, label: in poor health, lasting: true }
- { id: injured, label: injured, housebound: true, needs_a_doctor: true }
- { id: fit, label: in training }
- { id: smoker, label: a smoker, lasting: true }
- { id: influenza, label: down with influenza, unseen: true }
- { id: pneumonia, label: down with pneumonia }
- { id: broken_hip, label: laid up with a broken hip, housebound: true, needs_a_doctor: true, urgent: true }
- { id: heart_disease, label: ill with heart disease, lasting: true }
- { id: stroke, label: laid low by a stroke }
- { id: cancer, label: ill with cancer, needs_a_doctor: true }
- { id: terminal, label: past curing, not_working: true, monthly_income: 900 }
- { id: lung_disease, label: ill with lung disease, lasting: true }
- { id: dementia, label: ill with dementia, lasting: true }
- { id: late_dementia, label: far gone in dementia, lasting: true, unseen: true }
- { id: dependent, label: in need of care, lasting: true, not_working: true, monthly_income: 900 }
- { id: cared_for, label: looked after by family, shared: true }
- { id: caring, label: a carer, shared: true }

- { id: on_benefit, label: on benefit, until_hired: true, monthly_income: 1000 }
- { id: retired, label: retired, lasting: true, not_working: true, monthly_income: 1100, draws_pension: true }
- { id: keeping_house, label: keeping house, not_working: true, until_hired: true }
- { id: unfit_for_work, label: unfit for work, not_working: true, monthly_income: 1250 }

- { id: has_a_car, label: the owner of a car, unseen: true, vehicle: car, monthly_cost: 150 }
- { id: has_a_scooter, label: the owner of a scooter, unseen: true, vehicle: scooter, monthly_cost: 40 }
- { id: on_a_student_loan, label: on a student loan, borrows_to_study: true }
- { id: bad_credit, label: a bad risk to the bank, bad_credit: true }
- { id: rich, label: rich, unseen: true }
- { id: tutored, label: taught by a tutor, monthly_cost: 320, schooling: 9 }
- { id: read_with, label: helped with homework, schooling: 4 }

- { id: has_childcare, label: given free childcare, by_ordinance: true }
- { id: offered_a_baby_bonus, label: offered a baby bonus, by_ordinance: true, unseen: true }
- { id: has_school_meals, label: given free school meals, by_ordinance: true, schooling: 5 }
- { id: offered_a_scholarship, label: offered a scholarship, by_ordinance: true }
- { id: offered_training, label: offered paid training, by_ordinance: true, unseen: true }
- { id: has_home_help, label: given home help, by_ordinance: true }
- { id: vaccinated, label: vaccinated, by_ordinance: true, unseen: true }
- { id: has_a_sports_pass, label: given a sports pass, by_ordinance: true, unseen: true }
- { id: barred_from_smoking, label: barred from smoking in public, by_ordinance: true, unseen: true }
- { id: patrolled, label: in a street that is patrolled, by_ordinance: true, unseen: true }
- { id: often_stopped, label: often stopped by the police, by_ordinance: true }
- { id: faces_the_car_levy, label: liable to the levy on cars, by_ordinance: true, unseen: true }
- { id: on_the_sewers, label: on the new sewers, by_ordinance: true, unseen: true }
- { id: in_new_schoolrooms, label: taught in new schoolrooms, by_ordinance: true, unseen: true, schooling: 5 }
- { id: in_a_warm_home, label: in a warm home, by_ordinance: true, unseen: true }
- { id: new_to_town, label: new to the town, unseen: true }
